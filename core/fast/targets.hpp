// The instruction sets that kernels are compiled for. Include it before any header of Highway's.
#pragma once

// Left out: sets that add nothing for doubles, and those whose vectors have no fixed size and so fit in no array.
#define HWY_DISABLED_TARGETS                                                                                       \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_NEON_BF16 | HWY_ALL_SVE | \
   HWY_RVV)

namespace gridsweep::fast {

/// No kernel's vectors hold more doubles than this.
inline constexpr int max_lanes = 8;

}  // namespace gridsweep::fast
