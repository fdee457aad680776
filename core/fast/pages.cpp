#include "core/fast/pages.hpp"

#ifdef __linux__
#include <memory>

#include <sys/mman.h>
#endif

namespace gridsweep::fast {

#ifdef __linux__

namespace {

/// MADV_POPULATE_WRITE, which the oldest C library that we build for lacks.
constexpr int populate_for_writing = 23;

/// Covers the whole units within a block. A refusal only loses time.
void advise(void* first, std::size_t bytes, std::size_t unit, int advice) {
  if (std::align(unit, 2 * unit, first, bytes)) madvise(first, bytes / unit * unit, advice);
}

}  // namespace

void prefer_large_pages(void* first, std::size_t bytes) {
  advise(first, bytes, std::size_t{2} << 20U, MADV_HUGEPAGE);
}

void fetch_pages(void* first, std::size_t bytes) {
  advise(first, bytes, 4096, populate_for_writing);
}

#else

void prefer_large_pages(void*, std::size_t) {}
void fetch_pages(void*, std::size_t) {}

#endif

}  // namespace gridsweep::fast
