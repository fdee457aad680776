// Fresh memory costs a page fault for every 4 KB, which on a short solve is a fifth of the time.
// These are hints, for the systems that take them.
#pragma once

#include <cstddef>

namespace gridsweep::fast {

void prefer_large_pages(void* first, std::size_t bytes);

/// Asks for all the pages of a block at once.
void fetch_pages(void* first, std::size_t bytes);

}  // namespace gridsweep::fast
