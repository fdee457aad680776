#include "core/analyze/series.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridsweep::exact {
namespace {

/// The share of the radius of convergence within which the last terms stand for all that follow.
constexpr double trusted_share = 0.35;

double largest(const Values& values) {
  double most = 0;
  for (const double value : values) most = std::max(most, std::abs(value));
  return most;
}

/// The first h at which a polynomial that starts below 0 can reach 0, or `limit`. Each stride ends where a parabola
/// that lies above the polynomial does, so no root is skipped, however close the next one is.
double first_root(std::span<const double> terms, double limit) {
  double rise = 0;
  double bend = 0;
  for (int k = static_cast<int>(terms.size()) - 1; k >= 1; --k) {
    rise = (rise + std::max(terms[k], 0.0)) * limit;
    if (k >= 2) bend = bend * limit + k * (k - 1) * std::max(terms[k], 0.0);
  }
  if (!(terms[0] + rise > 0)) return limit;
  double h = 0;
  for (int round = 0; round < 40 && h < limit; ++round) {
    double value = 0;
    double slope = 0;
    for (const double term : terms | std::views::reverse) {
      slope = slope * h + value;
      value = value * h + term;
    }
    if (value >= 0) break;
    const double root = std::hypot(slope, std::sqrt(-2 * value) * std::sqrt(bend));
    if (slope <= 0 && bend == 0) return limit;
    const double stride = slope > 0 ? -2 * value / (slope + root) : (root - slope) / bend;
    h += stride;
    if (stride <= 1e-15 * h) break;
  }
  return h < limit ? h : limit;
}

}  // namespace

void Series::begin(const Family& family, const DeterministicPolicy& policy, const WarmIteration& at) {
  const Graph& slope = family.slope();
  chain_ = &at.chain();
  terms_ = 1;
  radius_ = std::numeric_limits<double>::infinity();
  values_[0] = at.values();
  advantages_[0] = at.advantages();
  noise_ = at.noise();
  largest_size_ = largest(at.sizes());
  add_term(family, policy);

  slope_noise_.resize(slope.choices.size());
  for (ChoiceId id = 0; id < slope.choice_count(); ++id)
    slope_noise_[id] = std::abs(slope.choices[id].reward) + change_size(slope, id, at.sizes());
  slope_sizes_.resize(policy.size());
  for (Node node = 0; node < slope.size(); ++node)
    slope_sizes_[node] = policy[node] == no_choice ? 0 : slope_noise_[policy[node]];
  chain_->evaluate(slope_sizes_);
  for (ChoiceId id = 0; id < slope.choice_count(); ++id)
    slope_noise_[id] = relative_noise * (slope_noise_[id] + change_size(family.graph(), id, slope_sizes_)) + 1e-290;
}

void Series::add_term(const Family& family, const DeterministicPolicy& policy) {
  const Graph& slope = family.slope();
  const int k = terms_++;
  Values& advantages = advantages_[k];
  advantages.resize(slope.choices.size());
  for (ChoiceId id = 0; id < slope.choice_count(); ++id)
    advantages[id] = (k == 1 ? slope.choices[id].reward : 0) + expected_change(slope, id, values_[k - 1]);
  values_[k].resize(policy.size());
  for (Node node = 0; node < slope.size(); ++node)
    values_[k][node] = policy[node] == no_choice ? 0 : advantages[policy[node]];
  chain_->evaluate(values_[k]);
  for (ChoiceId id = 0; id < slope.choice_count(); ++id)
    advantages[id] += expected_change(family.graph(), id, values_[k]);
}

void Series::finish(const Family& family, const DeterministicPolicy& policy) {
  if (family.is_linear()) return;
  while (terms_ < most_terms) add_term(family, policy);
  radius_ = 1;
  const double size = largest_size_ + 1e-3 * largest(values_[1]);
  for (const int k : {most_terms - 2, most_terms - 1})
    if (const double term = largest(values_[k]); term > 0) radius_ = std::min(radius_, std::pow(size / term, 1.0 / k));
}

double Series::distinctness(ChoiceId id) const {
  return std::max(std::abs(advantage(id)) / noise_[id], std::abs(slope(id)) / slope_noise_[id]);
}

Series::Polynomial Series::upper_bound(ChoiceId id) const {
  Polynomial terms{};
  for (int k = 0; k < terms_; ++k) terms[k] = advantages_[k][id];
  terms[0] -= 2 * noise_[id];
  if (std::abs(terms[1]) <= slope_noise_[id]) terms[1] = 0;
  if (terms_ == most_terms)
    terms[most_terms] = 3 * (std::abs(terms[most_terms - 1]) + std::abs(terms[most_terms - 2]) / radius_) / radius_;
  return terms;
}

double Series::safe_step(double limit) const {
  limit = std::min(limit, trusted_share * radius_);
  for (ChoiceId id = 0; id < std::ssize(noise_); ++id) {
    if (is_tied(id)) continue;
    const Polynomial terms = upper_bound(id);
    limit = first_root(std::span(terms).first(terms_ + 1), limit);
  }
  return limit;
}

bool Series::is_worse_after(ChoiceId id, double step) const {
  const Polynomial terms = upper_bound(id);
  double value = 0;
  for (const double term : terms | std::views::reverse) value = value * step + term;
  return value < -8 * (noise_[id] + step * slope_noise_[id]);
}

}  // namespace gridsweep::exact
