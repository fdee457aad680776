find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF REQUIRED)
find_package(imgui REQUIRED)
find_package(glad REQUIRED)
find_package(SDL3 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
include("${PROJECT_SOURCE_DIR}/third_party/cmake/Cairo.cmake")

find_path(GRIDSWEEP_FONT_DIR DejaVuSans-Bold.ttf REQUIRED
  PATH_SUFFIXES fonts ../fonts share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)
file(GLOB embedded_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*/*" "${PROJECT_SOURCE_DIR}/shaders/*")
list(APPEND embedded_files "${GRIDSWEEP_FONT_DIR}/DejaVuSans.ttf" "${GRIDSWEEP_FONT_DIR}/DejaVuSans-Bold.ttf")
add_custom_command(OUTPUT embedded.cpp DEPENDS ${embedded_files} VERBATIM
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=embedded.cpp "-DFILES=${embedded_files}" -P "${PROJECT_SOURCE_DIR}/third_party/cmake/Embed.cmake")
add_library(gridsweep_assets STATIC embedded.cpp)
target_include_directories(gridsweep_assets PUBLIC "${PROJECT_SOURCE_DIR}")

# Each layer links only those below it.
gridsweep_library(figure figure PUBLIC gridsweep::core gridsweep_assets fmt::fmt PRIVATE Cairo::Cairo Freetype::Freetype GIF::GIF)
gridsweep_library(document document PUBLIC gridsweep::figure Threads::Threads PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
gridsweep_library(ui ui PUBLIC gridsweep::document imgui::imgui PRIVATE nlohmann_json::nlohmann_json)
gridsweep_library(cli cli PUBLIC gridsweep::document PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
target_compile_definitions(gridsweep_cli PRIVATE "GRIDSWEEP_VERSION=\"${PROJECT_VERSION}\"")

add_executable(gridsweep-cli cli_main.cpp $<$<PLATFORM_ID:Windows>:utf8.manifest>)
target_link_libraries(gridsweep-cli PRIVATE gridsweep::cli)

file(GLOB desktop_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" desktop/*.cpp)
add_executable(gridsweep ${desktop_sources} $<$<PLATFORM_ID:Windows>:utf8.manifest>)
target_link_libraries(gridsweep PRIVATE gridsweep::ui gridsweep::cli glad::glad glfw SDL3::SDL3)
