#include "core/analyze/phase_map.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "core/analyze/route.hpp"
#include "core/analyze/warm_solver.hpp"
#include "core/solve/parallel.hpp"

namespace gridsweep {
namespace {

/// Rows are solved this many at a time, which bounds the policies that wait for their numbers.
constexpr int rows_at_once = 32;

struct Solved {
  int column;
  std::vector<ActionSet> best;
  Route route;
  double value;
};

std::optional<State> start_of(const Model& model, std::optional<State> wanted) {
  if (wanted && *wanted >= 0 && *wanted < model.size() && model.is_state(*wanted)) return wanted;
  const std::vector<State> states = model.states();
  if (states.empty()) return {};
  return std::ranges::max(states, {}, [&](State state) {
    return std::pair(model.map()[state] == start_kind, model.role(state) == Role::acts);
  });
}

/// Where a value is not finite, actions can tie that do not earn it.
std::vector<ActionSet> followed(const Optimal& optimal) {
  std::vector<ActionSet> actions = optimal.best;
  for (std::size_t state = 0; state < optimal.solution.policy.size(); ++state)
    if (!std::isfinite(optimal.solution.values[state])) actions[state] = ActionSet(optimal.solution.policy[state]);
  return actions;
}

std::size_t hash_of(const std::vector<ActionSet>& best) {
  std::size_t hash = 0;
  for (const ActionSet actions : best) {
    hash *= 1000003;
    for (const Action action : actions) hash += std::size_t{1} << static_cast<unsigned>(action);
  }
  return hash;
}

class Painter {
 public:
  Painter(const World& world, const PhaseAxis& x, const PhaseAxis& y, State start)
      : world_(world), x_(x), y_(y), hazard_(hazard_of(world)) {
    map_ = {.width = static_cast<int>(x.samples.size()), .height = static_cast<int>(y.samples.size()), .start = start};
    map_.pixels.resize(x.samples.size() * y.samples.size());
  }

  PhaseMap run(const PhaseOptions& options, const Monitor& monitor) {
    const auto coarsest = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(map_.width, map_.height)) / 4));
    for (int side = coarsest; side >= 1; side /= 2) {
      map_.coarseness = side;
      for (int first = 0; first < map_.height; first += rows_at_once * side) {
        std::vector<std::vector<Solved>> rows(std::min(rows_at_once, (map_.height - first + side - 1) / side));
        run_in_parallel(static_cast<int>(rows.size()), monitor, [&](int index, const Monitor& own) {
          const int row = first + index * side;
          rows[index] = solve_row(row, side < coarsest && row % (2 * side) == 0, own);
        });
        for (int index = 0; index < std::ssize(rows); ++index)
          for (Solved& solved : rows[index]) paint(first + index * side, std::move(solved));
      }
      if (side > 1 && options.picture) options.picture(map_);
    }
    return std::move(map_);
  }

 private:
  /// In a row that is `half_done`, the coarser picture has every other pixel already.
  std::vector<Solved> solve_row(int row, bool half_done, const Monitor& monitor) const {
    const int side = map_.coarseness;
    const World world = y_.parameter.with(world_, y_.samples[row]);
    WarmSolver solver;
    std::vector<Solved> solved;
    for (int column = half_done ? side : 0; column < map_.width; column += half_done ? 2 * side : side) {
      const Model model(x_.parameter.with(world, x_.samples[column]));
      Optimal optimal = solver.solve(model, monitor);
      // Along a row, only slip can change the route of an unchanged policy.
      const bool is_same = x_.parameter.field != Parameter::Field::slip && model.gamma() < 1 && !solved.empty() &&
                           solved.back().best == optimal.best;
      Route route{Route::Way::undecided};
      if (!optimal.solution.greedy[map_.start].undecided)
        route = is_same ? solved.back().route : route_of(model, followed(optimal), map_.start, hazard_, monitor);
      for (State state = 0; state < model.size(); ++state)
        if (optimal.solution.greedy[state].undecided) optimal.best[state] = {};
      solved.push_back({column, std::move(optimal.best), route, optimal.solution.values[map_.start]});
    }
    return solved;
  }

  int policy_id(std::vector<ActionSet> best) {
    std::vector<int>& alike = policy_ids_[hash_of(best)];
    for (const int id : alike)
      if (map_.policies[id] == best) return id;
    alike.push_back(static_cast<int>(map_.policies.size()));
    map_.policies.push_back(std::move(best));
    return alike.back();
  }

  void paint(int top, Solved solved) {
    const auto [route, is_new] = route_ids_.emplace(solved.route, static_cast<int>(map_.routes.size()));
    if (is_new) map_.routes.push_back(label_of(world_, solved.route));
    const PhasePixel pixel{policy_id(std::move(solved.best)), route->second, solved.value};
    for (int row = top; row < std::min(top + map_.coarseness, map_.height); ++row)
      std::fill_n(&map_.pixels[row * map_.width + solved.column], std::min(map_.coarseness, map_.width - solved.column),
                  pixel);
  }

  const World& world_;
  const PhaseAxis& x_;
  const PhaseAxis& y_;
  std::optional<KindId> hazard_;
  PhaseMap map_;
  std::map<std::size_t, std::vector<int>> policy_ids_;
  std::map<Route, int> route_ids_;
};

}  // namespace

PhaseMap phase_map(const World& world, const PhaseAxis& x, const PhaseAxis& y, const PhaseOptions& options,
                   const Monitor& monitor) {
  const std::optional<State> start = start_of(Model(world), options.start);
  return start ? Painter(world, x, y, *start).run(options, monitor) : PhaseMap();
}

}  // namespace gridsweep
