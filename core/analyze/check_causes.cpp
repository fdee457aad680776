#include "core/analyze/check_causes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/io/number.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

using Kind = Cause::Kind;
using Field = Parameter::Field;

World paying_terminals_twice(World world) {
  for (CellKind& kind : world.kinds)
    if (const double reward = own_reward(kind); kind.terminal && reward != 0) kind.on_leave = kind.on_enter = reward;
  return world;
}

World with_last_step_free(World world) {
  for (CellKind& kind : world.kinds)
    if (kind.terminal && world.reward.on_leave + world.reward.on_enter != 0 && own_reward(kind) == 0)
      kind.on_enter = -world.reward.on_leave;
  return world;
}

/// A cell that jumps to itself is a terminal that never stops paying. Only a kind with a single cell can say that.
World with_absorbing_terminals(World world) {
  const std::vector<KindId>& map = world.map.entries();
  for (std::size_t id = 0; id < std::min<std::size_t>(world.kinds.size(), 64); ++id) {
    CellKind& kind = world.kinds[id];
    if (!kind.terminal || own_reward(kind) == 0 || std::ranges::count(map, id) != 1) continue;
    kind.terminal = false;
    kind.on_leave = own_reward(kind);
    kind.jump = {world.map.cell(static_cast<State>(std::ranges::find(map, id) - map.begin()))};
  }
  return world;
}

class ChangeList {
 public:
  explicit ChangeList(const Scenario& scenario) : scenario_(scenario), world_(scenario.world) {}

  /// Leaves out a change that changes nothing, or that is there under another name.
  void add(Change change) {
    const auto is_same = [&](const Scenario& other) {
      return other.settings == change.result.settings && other.rules == change.result.rules &&
             other.world == change.result.world;
    };
    if (!is_same(scenario_) && std::ranges::none_of(changes_, is_same, &Change::result))
      changes_.push_back(std::move(change));
  }

  void add(Kind kind, std::string text, World world) {
    add({{kind, std::move(text)}, {std::move(world), scenario_.settings, scenario_.sweep, scenario_.rules}});
  }

  void add_rule(Cause cause, auto SweepRules::* rule, auto value) {
    Change change{std::move(cause), scenario_};
    change.result.rules.*rule = value;
    add(std::move(change));
  }

  void add_conventions() {
    add(Kind::convention,
        "the reward convention differs: a cell's reward is paid on leaving it, so that an exit shows its reward",
        paying(world_, Pay::on_leaving));
    const bool has_step = world_.reward.on_leave + world_.reward.on_enter != 0;
    const std::string on_entering = "the reward convention differs: a cell's reward is paid on entering it";
    add(Kind::convention, on_entering + (has_step ? ", in place of the step reward" : ""),
        paying(world_, Pay::on_entering));
    add(Kind::convention, on_entering + ", on top of the step reward", paying(world_, Pay::on_entering_plus_step));
    add(Kind::convention, "the reward is discounted too, as in γ (r + V)",
        with_rewards_mapped(world_, world_.gamma, 0));
  }

  void add_terminals() {
    const std::string twice = "a terminal's reward is paid twice, on entering it and again as its value";
    add(Kind::terminal, twice, paying_terminals_twice(world_));
    if (const World entering = paying(world_, Pay::on_entering); paying_terminals_twice(entering) != entering)
      add(Kind::terminal, twice + ", with every reward paid on entering", paying_terminals_twice(entering));
    add(Kind::terminal, "a terminal keeps the agent, and pays its reward again at every step",
        with_absorbing_terminals(world_));
    add(Kind::terminal, "the last step, into a terminal, is free", with_last_step_free(world_));
  }

  void add_policies() {
    const auto with_method = [&](MethodId method, std::string text) {
      Scenario changed = scenario_;
      changed.settings.method = method;
      changed.settings.policy = {};
      add({{Kind::policy, std::move(text), 2}, changed});
    };
    with_method(MethodId::policy_evaluation, "the values are the random policy's");
    if (scenario_.evaluates())
      with_method(MethodId::value_iteration, "the values are the best policy's, not the given one's");
  }

  void add_rules(std::optional<int> decimals) {
    if (!scenario_.evaluates() || scenario_.settings.policy.source == PolicyChoice::Source::random) {
      add_rule({Kind::actions, "moves into the edge are not offered", 4}, &SweepRules::offered, Offered::not_into_edge);
      add_rule({Kind::actions, "moves into the edge or a wall are not offered", 4.5}, &SweepRules::offered,
               Offered::not_into_edge_or_wall);
    }
    add_rule({Kind::start, "the sweeps start with the terminals at their rewards, not at 0", 3},
             &SweepRules::starts_at_terminal_rewards, true);
    if (decimals) {
      add_rule({Kind::rounding, "each sweep is rounded before the next one uses it", 3}, &SweepRules::decimals,
               decimals);
    }
  }

  void add_slips() {
    const double slip = world_.moves.slip;
    const SlipShape shape = world_.moves.slip_to;
    if (slip == 0) return;
    const auto slipping = [&](double total, SlipShape to, std::string text) {
      World world = world_;
      world.moves.slip = total;
      world.moves.slip_to = to;
      if (total <= 1) add(Kind::slip, std::move(text), std::move(world));
    };
    const int ways = (shape.left > 0) + (shape.right > 0) + (shape.back > 0) + (shape.stay > 0);
    const std::string amount = format_exact(slip);
    slipping(slip * ways, shape, fmt::format("the slip of {} is taken per side, not in total", amount));
    slipping(slip / ways, shape, fmt::format("the slip per side, {:g}, is taken as the total", slip / ways));
    slipping(slip, {1, 1, 1, 0}, "the slip goes in all three other directions, backwards too");
    slipping(slip * 0.75, {1, 1, 1, 0}, "the slip goes in all four directions, the intended one too");
    slipping(slip * 3, {1, 1, 1, 0}, fmt::format("the slip is {} in each of the three other directions", amount));
    slipping(slip, {1, 1, 0, 0}, "the slip goes only to the two sides");
    slipping(slip, {0, 0, 0, 1}, "a slip leaves the agent where it is");
    slipping(slip, {0, 0, 1, 0}, "the slip goes only backwards");
  }

  void add_values(const Parameter& parameter, std::initializer_list<double> values) {
    for (const double value : values) add(with_parameter(scenario_, parameter, value));
  }

  std::vector<Change> take() { return std::move(changes_); }

 private:
  const Scenario& scenario_;
  const World& world_;
  std::vector<Change> changes_;
};

Parameter step_reward(const World& world) {
  return {convention_of(world) == Convention::on_entering ? Field::on_enter : Field::on_leave};
}

}  // namespace

bool Scenario::evaluates() const {
  return info(settings.method).policy_use == PolicyUse::evaluates;
}

double bits_of(const std::vector<Cause>& causes) {
  double bits = 0;
  for (const Cause& cause : causes) bits += cause.bits;
  return bits;
}

std::vector<Parameter> free_parameters(const World& world) {
  return {{Field::gamma}, {Field::slip}, step_reward(world)};
}

Change with_parameter(const Scenario& scenario, const Parameter& parameter, double value, double bits) {
  const Kind kind = parameter.is_reward()            ? Kind::step_reward
                    : parameter.field == Field::slip ? Kind::slip
                                                     : Kind::gamma;
  const char* name = kind == Kind::gamma ? "the discount γ" : kind == Kind::slip ? "the slip" : "the step reward";
  Change change{
      {kind,
       fmt::format("{} is {}, not {}", name, format_exact(value + 0.0), format_exact(parameter.get(scenario.world))),
       bits},
      scenario};
  parameter.set(change.result.world, value + 0.0);
  return change;
}

std::vector<Change> usual_changes(const Scenario& scenario, std::optional<int> decimals) {
  ChangeList list(scenario);
  list.add_conventions();
  list.add_terminals();
  list.add_policies();
  list.add_rules(decimals);
  const Parameter step = step_reward(scenario.world);
  list.add_values(step, {0, -step.get(scenario.world)});
  list.add_slips();
  list.add_values({Field::slip}, {0, 0.1, 0.2, 0.3, 2.0 / 3});
  list.add(with_parameter(scenario, {Field::gamma}, 1, 4));
  list.add_values({Field::gamma}, {0.9, 0.99, 0.95, 0.8, 0.5, 0.999, 0.98, 0.85, 0.75, 0.7, 0.6, 0.1});
  return list.take();
}

}  // namespace gridsweep
