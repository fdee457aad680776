find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

gridsweep_library(test_support support PUBLIC gridsweep::core GTest::gmock fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(gridsweep_test_support PUBLIC "GRIDSWEEP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# One program per folder, linked only to the layer that it tests.
function(gridsweep_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp")
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE gridsweep::test_support GTest::gtest_main ${ARGN})
  set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
  gtest_discover_tests(${folder}-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

if(UNIX)
  add_subdirectory(setup)
endif()

include(GoogleTest)
# The tests spend their time in the libraries, so optimising their own code would only slow the build.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
find_package(miniz REQUIRED)
gridsweep_tests(core miniz::miniz)
if(GRIDSWEEP_APP)
  gridsweep_tests(app gridsweep::cli)
endif()
