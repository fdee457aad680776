#include "core/model/parameter.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

namespace gridsweep {

using Field = Parameter::Field;

double Parameter::get(const World& world) const {
  switch (field) {
    case Field::gamma:
      return world.gamma;
    case Field::slip:
      return world.moves.slip;
    case Field::on_leave:
      return kind ? world.on_leave(world.kinds[*kind]) : world.reward.on_leave;
    case Field::on_enter:
      return kind ? world.on_enter(world.kinds[*kind]) : world.reward.on_enter;
    case Field::on_bump:
      break;
  }
  return world.reward.on_bump.value_or(world.reward.on_enter);
}

void Parameter::set(World& world, double value) const {
  if (field == Field::gamma)
    world.gamma = value;
  else if (field == Field::slip)
    world.moves.slip = value;
  else if (field == Field::on_bump)
    world.reward.on_bump = value;
  else if (kind)
    (field == Field::on_leave ? world.kinds[*kind].on_leave : world.kinds[*kind].on_enter) = value;
  else
    (field == Field::on_leave ? world.reward.on_leave : world.reward.on_enter) = value;
}

World Parameter::with(World world, double value) const {
  set(world, value);
  return world;
}

double largest_reward(const World& world) {
  const auto largest_in = [](const Grid<double>& table) {
    double largest = 0;
    for (const double amount : table.entries()) largest = std::max(largest, std::abs(amount));
    return largest;
  };
  double leaving = 0;
  double entering = std::abs(world.reward.on_bump.value_or(0));
  for (const CellKind& kind : world.kinds) {
    leaving = std::max(leaving, std::abs(world.on_leave(kind)));
    entering = std::max(entering, std::abs(world.on_enter(kind)));
  }
  return leaving + entering + largest_in(world.reward.extra_on_leave) + largest_in(world.reward.extra_on_enter);
}

Convention convention_of(const World& world) {
  bool leaving = world.reward.on_leave != 0 || !world.reward.extra_on_leave.empty();
  bool entering = world.reward.on_enter != 0 || !world.reward.extra_on_enter.empty();
  for (const CellKind& kind : world.kinds) {
    leaving |= kind.on_leave.has_value();
    entering |= kind.on_enter.has_value();
  }
  if (!entering) return Convention::on_leaving;
  return leaving ? Convention::both : Convention::on_entering;
}

World with_rewards_mapped(World world, double scale, double shift) {
  // A step pays on leaving and on arriving, so only one of the two takes the shift: the one that the world uses.
  const bool on_arrival = convention_of(world) == Convention::on_entering;
  const double leaving = on_arrival ? 0 : shift;
  const double arriving = on_arrival ? shift : 0;
  const bool exits_pay =
      std::ranges::any_of(world.kinds, [](const CellKind& kind) { return kind.terminal && kind.on_leave; });
  const auto mapped = [&](double reward, double added) {
    return std::clamp(scale * reward + added, -max_reward, max_reward);
  };

  for (CellKind& kind : world.kinds) {
    if (kind.terminal) {
      if (exits_pay) kind.on_leave = mapped(world.on_leave(kind), shift);
    } else if (kind.on_leave || (!kind.jump.empty() && arriving != 0)) {
      // A jump pays nothing on arriving.
      kind.on_leave = mapped(world.on_leave(kind), shift);
    }
    if (kind.on_enter) kind.on_enter = mapped(*kind.on_enter, arriving);
  }
  Rewards& reward = world.reward;
  reward.on_leave = mapped(reward.on_leave, leaving);
  reward.on_enter = mapped(reward.on_enter, arriving);
  if (reward.on_bump) reward.on_bump = mapped(*reward.on_bump, arriving);
  for (Grid<double>* extra : {&reward.extra_on_leave, &reward.extra_on_enter}) {
    std::vector<double> amounts = extra->entries();
    for (double& amount : amounts) amount = mapped(amount, 0);
    *extra = {extra->rows(), extra->columns(), std::move(amounts)};
  }
  return world;
}

std::vector<NamedParameter> parameters_of(const World& world) {
  std::vector<NamedParameter> list = {{{Field::gamma}, "Discount γ"}, {{Field::slip}, "Slip"}};
  const Convention convention = convention_of(world);
  const Field usual = convention == Convention::on_entering ? Field::on_enter : Field::on_leave;

  const auto add = [&](std::optional<KindId> kind, std::string name, bool leaving, bool entering) {
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    if (leaving && entering) {
      list.push_back({{Field::on_leave, kind}, name + ", leaving"});
      list.push_back({{Field::on_enter, kind}, name + ", entering"});
    } else {
      list.push_back({{leaving ? Field::on_leave : entering ? Field::on_enter : usual, kind}, name});
    }
  };

  const bool both = convention == Convention::both;
  add({}, both ? "step" : "step reward", both, both);
  if (world.reward.on_bump) list.push_back({{Field::on_bump}, "Bump"});
  const std::vector<bool> used = kinds_in_use(world);
  for (std::size_t id = 0; id < used.size(); ++id) {
    const CellKind& kind = world.kinds[id];
    if (used[id] && (id > start_kind || kind.on_leave || kind.on_enter))
      add(id, name_of(world, id), kind.on_leave.has_value(), kind.on_enter.has_value());
  }
  return list;
}

}  // namespace gridsweep
