#include "core/fast/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "core/model/backup.hpp"

namespace gridsweep {

double SynchronousSweep::operator()(const Values& from, Values& to, const Policy* policy) const {
  double largest_change = 0;
  for (State state = 0; state < model_->size(); ++state) {
    if (!model_->is_state(state)) continue;
    to[state] = backup(*model_, state, from, policy);
    largest_change = std::max(largest_change, std::abs(to[state] - from[state]));
  }
  return largest_change;
}

}  // namespace gridsweep
