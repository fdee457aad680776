#include "app/figure/explain/rules.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "app/figure/text/words.hpp"
#include "core/io/input_error.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

std::string moves_rule(const World& world) {
  std::vector<std::string_view> actions;
  for (const Action action : actions_of(world)) actions.push_back(action_names[action]);
  std::string rule = fmt::format("The actions are {}. ", fmt::join(actions, ", "));
  const Moves& moves = world.moves;
  const SlipShape& to = moves.slip_to;
  if (moves.slip == 0) {
    rule += "A move always goes as intended";
  } else {
    rule += "A move goes as intended with chance " + in_full(1 - moves.slip);
    for (const auto& [weight, words] : {std::pair(to.left, "a quarter turn to the left"),
                                        {to.right, "a quarter turn to the right"},
                                        {to.back, "backwards"},
                                        {to.stay, "nowhere"}})
      if (weight > 0)
        rule +=
            fmt::format(", {} with {}", words, in_full(moves.slip * weight / (to.left + to.right + to.back + to.stay)));
    if (moves.stay) rule += "; staying never slips";
  }
  return rule + ". A move into a wall leaves the agent where it was, and the edge stops it.";
}

std::string rewards_rule(const World& world) {
  const Rewards& reward = world.reward;
  std::string rule = fmt::format(
      "A step pays {} for leaving its cell and {} for entering the cell that it ends in, even if that is the same one. "
      "Only the cells named below pay otherwise.",
      in_full(reward.on_leave, true), in_full(reward.on_enter, true));
  if (reward.on_bump)
    rule += fmt::format(" A move that a wall or the edge stops pays {} in place of the reward for entering.",
                        in_full(*reward.on_bump, true));
  for (const auto& [extra, verb] :
       {std::pair(&reward.extra_on_leave, "leaving"), {&reward.extra_on_enter, "entering"}}) {
    std::vector<std::string> amounts;
    for (State state = 0; !extra->empty() && state < extra->size(); ++state)
      if ((*extra)[state] != 0) amounts.push_back(cell_label(world, state) + " " + in_full((*extra)[state], true));
    if (!amounts.empty()) rule += fmt::format(" Added for {}: {}.", verb, fmt::join(amounts, "; "));
  }
  return rule;
}

std::string kind_rule(const World& world, const CellKind& kind) {
  const auto label = [&](Cell cell) { return cell_label(world, world.map.state(cell)); };
  std::vector<std::string> parts;
  if (kind.on_enter) parts.push_back("entering pays " + in_full(*kind.on_enter, true));
  if (kind.redirect) {
    parts.push_back("the agent is put on " + label(*kind.redirect) + " in the same step");
  } else if (kind.terminal) {
    parts.push_back(fmt::format("any action there pays {} and ends the episode", in_full(world.on_leave(kind), true)));
  } else if (!kind.jump.empty()) {
    std::vector<std::string> targets(kind.jump.size());
    std::ranges::transform(kind.jump, targets.begin(), label);
    parts.push_back(fmt::format("any action there pays {} in all and leads to {}{}",
                                in_full(world.on_leave(kind), true), fmt::join(targets, " or "),
                                targets.size() > 1 ? ", with equal chance" : ""));
  } else if (kind.on_leave) {
    parts.push_back("leaving pays " + in_full(*kind.on_leave, true));
  }
  if (parts.empty()) return {};
  return fmt::format("Cells marked {}{}: {}.", kind.symbol,
                     kind.name.empty() || kind.name == kind.symbol ? "" : " (" + kind.name + ")",
                     fmt::join(parts, "; "));
}

}  // namespace

std::vector<std::string> rules_of(const World& world) {
  std::vector<std::string> rules = {"The discount is γ = " + in_full(world.gamma) + ".", moves_rule(world)};
  if (std::ranges::any_of(world.moves.wind, [](int strength) { return strength != 0; }))
    rules.push_back(fmt::format(
        "On leaving a column, wind also pushes the agent up by so many cells, from left to right: {}.{}",
        fmt::join(world.moves.wind, ", "),
        world.moves.gusts ? " Where there is wind, it is one less, the same or one more, with equal chance." : ""));
  rules.push_back(rewards_rule(world));
  const std::vector<bool> is_used = kinds_in_use(world);
  for (std::size_t kind = 0; kind < world.kinds.size(); ++kind)
    if (std::string rule = is_used[kind] ? kind_rule(world, world.kinds[kind]) : ""; !rule.empty())
      rules.push_back(std::move(rule));
  return rules;
}

std::string task_of(const Settings& settings) {
  constexpr std::array orders = {
      "Each sweep reads only the values of the sweep before.", "Sweep in place, row by row from the top left.",
      "Sweep in place, column by column from the top left.", "Sweep in place, row by row from the bottom right."};
  const auto order = static_cast<std::size_t>(settings.order);
  if (order >= orders.size() || settings.start.random)
    throw InputError("a worksheet needs fixed starting values and a fixed order of cells");
  const MethodInfo& method = info(settings.method);
  if (!method.sweeps) return "Solve the policy's Bellman equations.";
  std::string task = fmt::format("{}, from the value {} in every cell.", method.title, in_full(settings.start.value));
  if (method.policy_use != PolicyUse::improves) return task + " " + orders[order];
  if (settings.eval_sweeps == Settings::exact_evaluation)
    return task + " Evaluate each policy exactly, then make it greedy.";
  return fmt::format("{} Make the policy greedy after every {}. {}", task, count_of(settings.eval_sweeps, "sweep"),
                     orders[order]);
}

}  // namespace gridsweep
