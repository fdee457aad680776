cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(GRIDSWEEP_URL)
  include(FetchContent)
  FetchContent_Declare(gridsweep GIT_REPOSITORY "${GRIDSWEEP_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(gridsweep)
else()
  find_package(gridsweep 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE gridsweep::core)
