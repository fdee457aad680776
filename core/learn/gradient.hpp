// How noisy one episode's policy gradient is, for a softmax policy with one preference per cell and action.
//
//   g = Σ_t γᵗ ψ_t ∇ ln π(a_t | s_t)
//
// Its mean is the same whether ψ is the return G_t, G_t − V^π(s_t), or the advantage Q^π(s_t, a_t) − V^π(s_t).
#pragma once

#include "core/learn/rollout.hpp"

namespace gridsweep {

/// The variance of g, summed over its components, for each ψ.
struct GradientVariance {
  double raw_return = 0;
  double with_baseline = 0;
  double advantage = 0;
};

/// The estimates after each episode. `values` are V^π. Empty where episodes reach a cell whose value is not finite.
/// A deterministic policy has no gradient, so its variances are 0.
std::vector<GradientVariance> gradient_variance(const Environment& environment, const Policy& policy,
                                                const Values& values, RolloutOptions options, std::int64_t episodes,
                                                const Monitor& monitor = {});

}  // namespace gridsweep
