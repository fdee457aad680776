#include "app/cli/lane_options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/cli/parameter_names.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

constexpr auto flag_keys = std::to_array<std::string_view>(
    {"method", "order", "policy", "eval-sweeps", "start-values", "seed", "alpha", "decay", "actor-alpha"});

/// Gives the value to each flag of that name.
void give(const Flags& flags, const std::string& key, const std::string& value) {
  for (const Flag& flag : flags)
    if (flag.name == "--" + key) flag.take(value);
}

/// `epsilon` is a learner's exploration, or else that of the policy to evaluate.
void set_method(Lane& lane, const World& world, MethodOptions method, std::optional<LearnMethod> learner,
                const LearnerOptions& step_sizes, std::optional<double> epsilon) {
  if (epsilon && !learner) {
    Flags flags;
    method.add_to(flags);
    give(flags, "epsilon", fmt::to_string(*epsilon));
  }
  lane.settings = method.settings(world);
  lane.learning.reset();
  if (!learner) return;
  LearnSettings& learning = lane.learning.emplace(step_sizes.settings(*learner));
  if (epsilon) (info(*learner).evaluates ? lane.settings.policy.epsilon : learning.epsilon) = *epsilon;
  lane.choose(*learner);
}

std::vector<LearnMethod> learners_in(std::span<const Lane> lanes) {
  std::vector<LearnMethod> learners;
  for (const Lane& lane : lanes)
    if (lane.learning) learners.push_back(lane.learning->method);
  return learners;
}

/// Reads "gamma=0.5,method=policy-iteration" into the study's last lane.
void read_lane(std::string_view text, Study& study, const MethodOptions& first, LearnerOptions step_sizes,
               std::optional<double> epsilon) {
  // Another method starts afresh, since the first lane's flags may not apply to it.
  const bool is_afresh = text.find("method") != std::string_view::npos;
  MethodOptions method = is_afresh ? MethodOptions() : first;
  if (is_afresh) epsilon.reset();
  // Only the step sizes that the lane names itself have to apply to it.
  LearnerOptions named;
  Flags flags;
  method.add_to(flags);
  step_sizes.add_to(flags);
  named.add_to(flags);
  Lane& lane = study.lanes.back();
  std::optional<LearnMethod> learner = lane.learning ? std::optional(lane.learning->method) : std::nullopt;
  while (!text.empty()) {
    const std::string_view change = text.substr(0, text.find(','));
    text.remove_prefix(std::min(change.size() + 1, text.size()));
    const std::size_t equals = change.rfind('=');
    if (equals == std::string_view::npos)
      throw InputError(fmt::format("{} is not NAME=VALUE, as in gamma=0.5", in_quotes(change)));
    const std::string key(trimmed(change.substr(0, equals)));
    const std::string value(trimmed(change.substr(equals + 1)));
    if (std::ranges::find(flag_keys, key) != flag_keys.end()) {
      give(flags, key, value);
      if (key == "method") learner.reset();
    } else if (key == "learn") {
      learner = learner_named(value);
    } else if (key == "epsilon") {
      epsilon = number_in(value, 0, 1);
    } else if (key == "episodes") {
      lane.episodes = whole_number_in(value, 1, most_episodes);
    } else if (key == "reward-scale") {
      lane.reward_scale = number_in(value, 1e-3, 1e3);
    } else if (key == "reward-shift") {
      lane.reward_shift = number_in(value, -1e6, 1e6);
    } else {
      const Parameter parameter = parameter_named(change, study.world, key);
      study.set(study.lanes.size() - 1, parameter, number_in(value, parameter.lowest(), parameter.highest()));
    }
  }
  set_method(lane, study.world, method, learner, step_sizes, epsilon);
  named.require_use_by(learners_in({&lane, 1}));
}

}  // namespace

void LaneOptions::add_to(Flags& flags) {
  flags.push_back({"--learn", "NAME", "Learn from samples, by a method of the command learn",
                   [this](const std::string& text) { learner_ = learner_named(text); }});
  flags.push_back({"--episodes", "N", "The length of a learner's run (500)",
                   [this](const std::string& text) { episodes_ = whole_number_in(text, 1, most_episodes); }});
  std::erase_if(flags, [](const Flag& flag) { return flag.name == "--epsilon"; });
  flags.push_back({"--epsilon", "X", "The probability that a learner, or the evaluated policy, acts at random",
                   [this](const std::string& text) { epsilon_ = number_in(text, 0, 1); }});
  step_sizes_.add_to(flags);
  flags.push_back({.name = "--lane",
                   .value_name = "CHANGES",
                   .help = "Compare with a lane that differs, as in gamma=0.5,order=row-major; up to three times",
                   .take = [this](const std::string& text) { lanes_.push_back(text); },
                   .repeats = true});
}

Study LaneOptions::study(World world, const MethodOptions& method) const {
  if (lanes_.size() >= most_lanes) throw InputError(fmt::format("--lane: at most {} can be added", most_lanes - 1));
  Study study{std::move(world)};
  set_method(study.lanes.front(), study.world, method, learner_, step_sizes_, epsilon_);
  study.lanes.front().episodes = episodes_;
  for (const std::string& text : lanes_) {
    study.pin(0);
    try {
      read_lane(text, study, method, step_sizes_, epsilon_);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--lane: {}", error.what()));
    }
  }
  step_sizes_.require_use_by(learners_in(study.lanes));
  return study;
}

}  // namespace gridsweep
