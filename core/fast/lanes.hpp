// Short names for vectors of cells. Like Highway's own headers, it is read once for each instruction set.
#if defined(GRIDSWEEP_LANES_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSWEEP_LANES_HPP
#undef GRIDSWEEP_LANES_HPP
#else
#define GRIDSWEEP_LANES_HPP
#endif

#include <cstddef>
#include <cstdint>

#include "core/fast/targets.hpp"

// After the choice of targets.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridsweep::fast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using NumbersTag = hn::CappedTag<double, max_lanes>;
using BitsTag = hn::RebindToUnsigned<NumbersTag>;
using BytesTag = hn::Rebind<std::uint8_t, NumbersTag>;
using Numbers = hn::Vec<NumbersTag>;
/// One byte of flags for each of the numbers.
using Bits = hn::Vec<BitsTag>;
using Index = std::ptrdiff_t;

inline constexpr NumbersTag numbers;
inline constexpr int lane_count = HWY_MAX_LANES_D(NumbersTag);

HWY_INLINE Numbers all(double number) {
  return hn::Set(numbers, number);
}

HWY_INLINE Numbers load(const double* first) {
  return hn::LoadU(numbers, first);
}

HWY_INLINE Bits load_bits(const std::uint8_t* first) {
  return hn::PromoteTo(BitsTag(), hn::LoadU(BytesTag(), first));
}

HWY_INLINE Numbers load_bytes(const std::uint8_t* first) {
  return hn::PromoteTo(numbers, hn::PromoteTo(hn::Rebind<std::int32_t, NumbersTag>(), hn::LoadU(BytesTag(), first)));
}

HWY_INLINE hn::Mask<NumbersTag> has(Bits bits, std::uint64_t bit) {
  return hn::RebindMask(numbers, hn::TestBit(bits, hn::Set(BitsTag(), bit)));
}

}  // namespace gridsweep::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
