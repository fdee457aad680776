find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(miniz REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(utf8proc REQUIRED)

gridsweep_library(core .
  PRIVATE Eigen3::Eigen FastFloat::fast_float fmt::fmt hwy::hwy miniz::miniz TBB::tbb Threads::Threads
  tomlplusplus::tomlplusplus utf8proc::utf8proc)
target_include_directories(gridsweep_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(gridsweep_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and V_k must have the same bits on every processor and code path.
target_compile_options(gridsweep_core PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
# The vector kernels take over ten minutes to compile with sanitizers, so they are left without.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set_source_files_properties(fast/relax.cpp fast/sweep_kernel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
