set(cases AnotherProjectUsesTheInstalledLibrary AnotherProjectFetchesTheLibraryAlone)
if(GRIDSWEEP_APP AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND cases TheArchiveRunsElsewhereWithAnEmptyEnvironment)
endif()
# CMake gives no run path for the compiler's own library folder, and ./run keeps all libraries there.
foreach(case IN LISTS cases)
  add_test(NAME Package.${case} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh" ${case}
    "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "$<CONFIG>" "${CMAKE_PREFIX_PATH}" -G "${CMAKE_GENERATOR}"
    "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}" "-DCMAKE_BUILD_RPATH=${CMAKE_INSTALL_RPATH}")
  # Each install writes its list of files into the build folder.
  set_tests_properties(Package.${case} PROPERTIES TIMEOUT 300 RESOURCE_LOCK install)
endforeach()
