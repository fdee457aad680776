find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

find_path(GRIDSWEEP_FONT_DIR DejaVuSans-Bold.ttf REQUIRED
  PATH_SUFFIXES fonts ../fonts share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)
file(GLOB embedded_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*/*" "${PROJECT_SOURCE_DIR}/shaders/*")
list(APPEND embedded_files "${GRIDSWEEP_FONT_DIR}/DejaVuSans.ttf" "${GRIDSWEEP_FONT_DIR}/DejaVuSans-Bold.ttf")
add_custom_command(OUTPUT embedded.cpp DEPENDS ${embedded_files} VERBATIM
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=embedded.cpp "-DFILES=${embedded_files}" -P "${PROJECT_SOURCE_DIR}/third_party/cmake/Embed.cmake")
add_library(gridsweep_assets STATIC embedded.cpp)
target_include_directories(gridsweep_assets PUBLIC "${PROJECT_SOURCE_DIR}")

# Each layer links only those below it.
gridsweep_library(document document PUBLIC gridsweep::core gridsweep_assets fmt::fmt)
gridsweep_library(cli cli PUBLIC gridsweep::document PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
target_compile_definitions(gridsweep_cli PRIVATE "GRIDSWEEP_VERSION=\"${PROJECT_VERSION}\"")

add_executable(gridsweep-cli cli_main.cpp $<$<PLATFORM_ID:Windows>:utf8.manifest>)
target_link_libraries(gridsweep-cli PRIVATE gridsweep::cli)
