#include "app/cli/lane_options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/cli/parameter_names.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

constexpr auto method_keys =
    std::to_array<std::string_view>({"method", "order", "policy", "epsilon", "eval-sweeps", "start-values", "seed"});

/// Reads "gamma=0.5,method=policy-iteration" into the study's last lane.
void read_lane(std::string_view text, Study& study, const MethodOptions& first) {
  // Another method starts afresh, since the first lane's flags may not apply to it.
  MethodOptions method = text.find("method") == std::string_view::npos ? first : MethodOptions();
  Flags flags;
  method.add_to(flags);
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
    if (std::ranges::find(method_keys, key) != method_keys.end()) {
      std::ranges::find(flags, "--" + key, &Flag::name)->take(value);
      if (key == "method") learner.reset();
    } else if (key == "learn") {
      learner = learner_named(value);
    } else if (key == "reward-scale") {
      lane.reward_scale = number_in(value, 1e-3, 1e3);
    } else if (key == "reward-shift") {
      lane.reward_shift = number_in(value, -1e6, 1e6);
    } else {
      const Parameter parameter = parameter_named(change, study.world, key);
      study.set(study.lanes.size() - 1, parameter, number_in(value, parameter.lowest(), parameter.highest()));
    }
  }
  lane.settings = method.settings(study.world);
  lane.learning.reset();
  if (learner) lane.choose(*learner);
}

}  // namespace

void LaneOptions::add_to(Flags& flags) {
  flags.push_back({"--learn", "NAME", "Learn from samples, by a method of the command learn",
                   [this](const std::string& text) { learner_ = learner_named(text); }});
  flags.push_back({"--episodes", "N", "The length of a learner's run (500)",
                   [this](const std::string& text) { episodes_ = whole_number_in(text, 1, most_episodes); }});
  flags.push_back({.name = "--lane",
                   .value_name = "CHANGES",
                   .help = "Compare with a lane that differs, as in gamma=0.5,order=row-major; up to three times",
                   .take = [this](const std::string& text) { lanes_.push_back(text); },
                   .repeats = true});
}

Study LaneOptions::study(World world, const MethodOptions& method) const {
  if (lanes_.size() >= most_lanes) throw InputError(fmt::format("--lane: at most {} can be added", most_lanes - 1));
  Study study{std::move(world)};
  study.lanes.front().settings = method.settings(study.world);
  study.lanes.front().episodes = episodes_;
  if (learner_) study.lanes.front().choose(*learner_);
  for (const std::string& text : lanes_) {
    study.pin(0);
    try {
      read_lane(text, study, method);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--lane: {}", error.what()));
    }
  }
  return study;
}

}  // namespace gridsweep
