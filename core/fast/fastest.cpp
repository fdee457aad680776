#include "core/fast/fastest.hpp"

#include "core/exact/exact.hpp"

namespace gridsweep {

Solution solve_fastest(const Model& model, const Policy* policy, double /*tolerance*/, const Monitor& monitor) {
  return solve_exactly(model, policy, monitor);
}

}  // namespace gridsweep
