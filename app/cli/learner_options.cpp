#include "app/cli/learner_options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/io/input_error.hpp"
#include "core/model/world.hpp"

namespace gridsweep {
namespace {

constexpr std::array<std::string_view, 4> decay_names = {"none", "alpha", "epsilon", "both"};

}  // namespace

void LearnerOptions::add_to(Flags& flags) {
  using Text = const std::string&;
  flags.push_back({"--alpha", "X", "A learner's constant step size (by default it starts at 0.5 and decays)",
                   [this](Text text) { alpha_ = number_in(text, 0, 1); }});
  flags.push_back({"--decay", "NAME", "What shrinks as a learner's run goes on: " + listed(decay_names),
                   [this](Text text) { decay_ = static_cast<Decay>(one_of(text, decay_names)); }});
  flags.push_back({"--actor-alpha", "X", "The step size of actor-critic's actor (by default it adapts to the rewards)",
                   [this](Text text) { actor_alpha_ = number_in(text, 0, max_reward); }});
}

LearnSettings LearnerOptions::settings(LearnMethod method) const {
  const Decay decay = decay_.value_or(alpha_ ? Decay::none : Decay::alpha);
  const LearnSettings usual;
  return {.method = method,
          .alpha = alpha_.value_or(usual.alpha),
          .alpha_decays = decay == Decay::alpha || decay == Decay::both,
          .epsilon_decays = decay == Decay::epsilon || decay == Decay::both,
          .actor_alpha = actor_alpha_.value_or(usual.actor_alpha),
          .is_adaptive = !alpha_ && !actor_alpha_};
}

void LearnerOptions::require_use_by(std::span<const LearnMethod> learners) const {
  if (learners.empty() && (alpha_ || decay_))
    throw InputError(
        fmt::format("{} applies only to a method that learns; see --learn", alpha_ ? "--alpha" : "--decay"));
  if (actor_alpha_ && std::ranges::find(learners, LearnMethod::actor_critic) == learners.end())
    throw InputError("--actor-alpha applies only to the method actor-critic");
}

}  // namespace gridsweep
