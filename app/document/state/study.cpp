#include "app/document/state/study.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "app/figure/text/words.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

using Change = std::pair<Parameter, double>;

/// A policy that the user never chose gives way to the new method's usual one.
void switch_method(Settings& settings, MethodId method) {
  if (settings.policy.source == info(settings.method).usual_policy())
    settings.policy.source = info(method).usual_policy();
  settings.method = method;
}

/// The cells that stay keep their arrows, and new ones act at random.
std::shared_ptr<const Policy> resized(const Policy& policy, const Grid<KindId>& from, const Grid<KindId>& to) {
  auto result = std::make_shared<Policy>(Policy{std::vector<Policy::Weights>(to.size()), policy.epsilon});
  for (int row = 0; row < std::min(from.rows(), to.rows()); ++row)
    for (int column = 0; column < std::min(from.columns(), to.columns()); ++column)
      result->weights[to.state({row, column})] = policy.weights[from.state({row, column})];
  return result;
}

std::string parameter_name(const World& world, const Parameter& parameter) {
  if (parameter.kind) return name_of(world, *parameter.kind);
  constexpr std::array names = {"γ =", "slip", "step", "step", "bump"};
  return names[static_cast<std::size_t>(parameter.field)];
}

std::string step_size_words(const LearnSettings& learning) {
  if (learning.alpha_decays && learning.method == LearnMethod::monte_carlo) return "plain mean";
  return "α = " + in_full(learning.alpha) + (learning.alpha_decays ? " decaying" : "");
}

/// The traits by which lanes may differ, in one order for all of them.
std::vector<std::string> traits_of(const Study& study, std::size_t index) {
  const Lane& lane = study.lanes[index];
  const Settings& settings = lane.settings;
  const MethodInfo& method = info(settings.method);
  std::vector<std::string> traits = {
      std::string(lane.method_title()),
      lane.learning ? step_size_words(*lane.learning) : "",
      lane.learning && info(lane.learning->method).keeps_q
          ? "ε = " + in_full(lane.learning->epsilon) + (lane.learning->epsilon_decays ? " decaying" : "")
          : "",
      settings.seed == 0 ? "" : "seed " + std::to_string(settings.seed),
      method.sweeps && !lane.learning ? std::string(order_names[static_cast<std::size_t>(settings.order)]) : "",
      method.policy_use == PolicyUse::evaluates ? policy_words(settings.policy) : "",
      method.policy_use == PolicyUse::improves && settings.eval_sweeps > 0
          ? count_of(settings.eval_sweeps, "sweep") + " a round"
          : "",
      settings.start == StartValues()
          ? ""
          : "from " + (settings.start.random ? "random values" : in_full(settings.start.value)),
      lane.reward_scale == 1 ? "" : "rewards × " + in_full(lane.reward_scale),
      lane.reward_shift == 0 ? "" : "rewards " + in_full(lane.reward_shift, true)};
  const World world = study.sliders_of(index);
  std::vector<Parameter> seen;
  for (const Lane& any : study.lanes) {
    for (const auto& [parameter, value] : any.changes) {
      if (std::ranges::find(seen, parameter) != seen.end()) continue;
      seen.push_back(parameter);
      traits.push_back(parameter_name(world, parameter) + " " + in_full(parameter.get(world)));
    }
  }
  return traits;
}

}  // namespace

std::string policy_words(const PolicyChoice& choice) {
  constexpr std::array names = {"random", "optimal", "greedy on V₀", "always ", "drawn"};
  std::string words = names[static_cast<std::size_t>(choice.source)];
  if (choice.source == PolicyChoice::Source::fixed) words += action_names[choice.action];
  if (choice.epsilon == 0 || choice.source == PolicyChoice::Source::random) return words;
  return (choice.source == PolicyChoice::Source::optimal ? "ε-greedy" : words) + ", ε = " + in_full(choice.epsilon);
}

void Lane::choose(MethodId method) {
  switch_method(settings, method);
  learning.reset();
}

void Lane::choose(LearnMethod method) {
  switch_method(settings, info(method).evaluates ? MethodId::policy_evaluation : MethodId::value_iteration);
  (learning ? *learning : learning.emplace()).method = method;
}

std::string_view Lane::method_name() const {
  return learning ? info(learning->method).name : info(settings.method).name;
}

std::string_view Lane::method_title() const {
  return learning ? info(learning->method).title : info(settings.method).title;
}

LearnSettings Lane::learn_settings() const {
  LearnSettings whole = learning.value_or(LearnSettings());
  whole.policy = settings.policy;
  whole.seed = settings.seed;
  return whole;
}

World Study::sliders_of(std::size_t lane) const {
  World changed = world;
  for (const auto& [parameter, value] : lanes[lane].changes) parameter.set(changed, value);
  return changed;
}

World Study::world_of(std::size_t lane) const {
  return lanes[lane].maps_rewards()
             ? with_rewards_mapped(sliders_of(lane), lanes[lane].reward_scale, lanes[lane].reward_shift)
             : sliders_of(lane);
}

void Study::set(std::size_t lane, const Parameter& parameter, double value) {
  const auto change_in = [&](Lane& owner) { return std::ranges::find(owner.changes, parameter, &Change::first); };
  if (lane > 0) {
    std::erase_if(lanes[lane].changes, [&](const Change& change) { return change.first == parameter; });
    if (value != parameter.get(world)) lanes[lane].changes.emplace_back(parameter, value);
    return;
  }
  for (std::size_t other = 1; other < lanes.size(); ++other)
    if (change_in(lanes[other]) == lanes[other].changes.end())
      lanes[other].changes.emplace_back(parameter, parameter.get(world));
  parameter.set(world, value);
}

void Study::pin(std::size_t lane) {
  if (lanes.size() < most_lanes) lanes.push_back(lanes[lane]);
}

void Study::remove(std::size_t lane) {
  if (lanes.size() == 1) return;
  if (lane == 0) {
    for (const auto& [parameter, value] : std::vector(lanes[1].changes)) set(0, parameter, value);
    lanes[1].changes.clear();
  }
  lanes.erase(lanes.begin() + static_cast<std::ptrdiff_t>(lane));
}

void Study::replace_world(World edited) {
  const bool is_resized = edited.map.rows() != world.map.rows() || edited.map.columns() != world.map.columns();
  for (Lane& lane : lanes) {
    std::erase_if(lane.changes, [&](const Change& change) {
      const std::optional<KindId> kind = change.first.kind;
      return kind && (*kind >= edited.kinds.size() || edited.kinds[*kind].symbol != world.kinds[*kind].symbol);
    });
    PolicyChoice& policy = lane.settings.policy;
    if (policy.source == PolicyChoice::Source::fixed && !actions_of(edited).contains(policy.action))
      policy.source = PolicyChoice::Source::random;
    if (is_resized && policy.table) policy.table = resized(*policy.table, world.map, edited.map);
  }
  world = std::move(edited);
}

Policies Study::drawn_policies() const {
  Policies all;
  for (const Lane& lane : lanes) {
    const auto& drawn = lane.settings.policy.table;
    if (drawn && std::ranges::none_of(all, [&](const auto& any) { return any == drawn || *any == *drawn; }))
      all.push_back(drawn);
  }
  return all;
}

void Study::set_drawn_policies(const Policies& policies) {
  lanes.resize(std::clamp(policies.size(), lanes.size(), most_lanes));
  for (std::size_t index = 0; index < lanes.size(); ++index) {
    Lane& lane = lanes[index];
    PolicyChoice& policy = lane.settings.policy;
    policy.table = index < policies.size() ? policies[index] : nullptr;
    if (policy.table) {
      if (info(lane.settings.method).policy_use == PolicyUse::none) lane.choose(MethodId::policy_evaluation);
      policy.source = PolicyChoice::Source::table;
    } else if (policy.source == PolicyChoice::Source::table) {
      policy.source = info(lane.settings.method).usual_policy();
    }
  }
}

std::string Study::name_of(std::size_t lane) const {
  const std::vector<std::string> own = traits_of(*this, lane);
  std::vector<bool> differs(own.size());
  for (std::size_t other = 0; other < lanes.size(); ++other) {
    const std::vector<std::string> theirs = traits_of(*this, other);
    for (std::size_t index = 0; index < own.size(); ++index)
      differs[index] = differs[index] || own[index] != theirs[index];
  }
  // Between a planner and a learner, the method says it all.
  const auto learns = [](const Lane& any) { return any.learning.has_value(); };
  if (std::ranges::any_of(lanes, learns) && !std::ranges::all_of(lanes, learns))
    differs[1] = differs[2] = differs[4] = false;
  std::vector<std::string> words;
  for (std::size_t index = 0; index < own.size(); ++index)
    if (differs[index] && !own[index].empty()) words.push_back(own[index]);
  return words.empty() ? own.front() : fmt::to_string(fmt::join(words, ", "));
}

}  // namespace gridsweep
