// How the advantages of a fixed policy go on from the present x, as power series in the step h:
//
//   V(x + h) = Σ V_k hᵏ        (I − P) V₁ = R′ + P′ V₀        (I − P) V_k = P′ V_{k−1}
//
// Every term uses the same factorisation. For a reward P′ = 0, so the series ends at V₁ and is exact.
#pragma once

#include <array>

#include "core/analyze/family.hpp"
#include "core/exact/small_chain.hpp"

namespace gridsweep::exact {

class Series {
 public:
  /// Finds the first two terms. `at` has just evaluated `policy` on the family's graph.
  void begin(const Family& family, const DeterministicPolicy& policy, const WarmIteration& at);
  /// Finds the rest.
  void finish(const Family& family, const DeterministicPolicy& policy);

  double advantage(ChoiceId id) const { return advantages_[0][id]; }
  double slope(ChoiceId id) const { return advantages_[1][id]; }
  double noise(ChoiceId id) const { return noise_[id]; }
  /// How far a choice is from tying with the policy's around x, in units of rounding.
  double distinctness(ChoiceId id) const;
  bool is_tied(ChoiceId id) const { return distinctness(id) <= 2; }

  // These need `finish`.
  /// A step of at most `limit` that goes no further than where some choice first beats the policy.
  double safe_step(double limit) const;
  /// Whether the choice is surely worse than the policy's after a safe step.
  bool is_worse_after(ChoiceId id, double step) const;

 private:
  static constexpr int most_terms = 7;
  using Polynomial = std::array<double, most_terms + 1>;

  void add_term(const Family& family, const DeterministicPolicy& policy);
  /// No less than the choice's advantage, less twice its noise.
  Polynomial upper_bound(ChoiceId id) const;

  const SmallChain* chain_ = nullptr;
  int terms_ = 0;
  /// Of convergence, as far as the terms show it.
  double radius_ = 0;
  std::array<Values, most_terms> values_;
  std::array<Values, most_terms> advantages_;
  Values noise_;
  Values slope_noise_;
  Values slope_sizes_;
  double largest_size_ = 0;
};

}  // namespace gridsweep::exact
