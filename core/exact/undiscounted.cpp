#include "core/exact/undiscounted.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/exact/loops.hpp"
#include "core/exact/reach.hpp"

namespace gridsweep::exact {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

constexpr Node most_nodes_for_best_loop = 400;

/// Makes the nodes of a loop stay in it.
void follow(const Subgraph& loop, DeterministicPolicy& policy) {
  for (Node node = 0; node < loop.size(); ++node)
    policy[loop.parent_node[node]] = loop.parent_choice[loop.first_choice[node]];
}

class Analysis {
 public:
  Analysis(const Graph& graph, std::vector<Loop>& loops, const Monitor& monitor)
      : graph_(graph),
        loops_(loops),
        monitor_(monitor),
        result_{DeterministicPolicy(graph.size(), no_choice), Reals(graph.size())} {}

  Optimum run() {
    survey_loops();
    find_infinite_nodes();
    solve_finite_nodes();
    for (const Subgraph& component : losing_)
      if (result_.values[component.parent_node[0]] == -infinity) report(class_to_show(component));
    return std::move(result_);
  }

 private:
  RecurrentClass best_class_in(const Subgraph& component) const {
    RecurrentClass recurrent = best_recurrent_class(component, monitor_);
    recurrent.lift(component);
    return recurrent;
  }

  /// The sign of a loop's gain settles the values, so only small components get the best one to show for it.
  RecurrentClass class_to_show(const Subgraph& component) const {
    if (component.size() <= most_nodes_for_best_loop) return best_class_in(component);
    RecurrentClass recurrent = witness_class(component, monitor_);
    recurrent.lift(component);
    return recurrent;
  }

  void report(const RecurrentClass& recurrent) {
    loops_.push_back({recurrent.parent_node, recurrent.gain});
    follow(recurrent, result_.policy);
  }

  void survey_loops() {
    for (Subgraph& component : end_components(graph_, graph_.all(), monitor_)) {
      BestGain best_gain = best_gain_of(component, monitor_);
      margin_ = std::max(margin_, best_gain.margin);
      for (Rest& rest : best_gain.rests) {
        rest.loop.lift(component);
        rests_.push_back(std::move(rest));
      }
      if (best_gain.gains) {
        gaining_.push_back(class_to_show(component));
        gainful_.push_back(std::move(component));
      } else if (best_gain.rests.empty()) {
        losing_.push_back(std::move(component));
      }
    }
  }

  void find_infinite_nodes() {
    Flags gains(graph_.size());
    for (const RecurrentClass& recurrent : gaining_)
      for (const Node node : recurrent.parent_node) gains[node] = 1;
    Flags havens = gains;
    for (const Rest& rest : rests_)
      for (const Node node : rest.loop.parent_node) havens[node] = 1;

    const Routes safe = sure_routes(graph_, graph_.all(), havens, monitor_);
    for (Node node = 0; node < graph_.size(); ++node)
      if (!safe.reached[node] && !graph_.choices_of(node).empty()) result_.values[node] = -infinity;
    if (gaining_.empty()) return;

    const Routes winning = possible_routes(graph_, safe.usable, gains, false);
    for (Node node = 0; node < graph_.size(); ++node)
      if (winning.reached[node]) result_.values[node] = infinity;
    result_.policy = winning.policy;
    const Routes hopeful = possible_routes(graph_, graph_.all(), gains, false);
    if (hopeful.reached != winning.reached) weigh_bets(hopeful.reached);
    for (const RecurrentClass& recurrent : gaining_) {
      loops_.push_back({recurrent.parent_node, recurrent.gain});
      const auto has_no_action = [&](Node node) { return result_.policy[node] == no_choice; };
      if (std::ranges::any_of(recurrent.parent_node, has_no_action)) follow(recurrent, result_.policy);
    }
  }

  /// Some nodes can reach a gaining loop only by risking a losing one. Their expected gain per step decides.
  void weigh_bets(const Flags& hopeful) {
    Reals gains(graph_.size(), no_prize);
    double largest = 0;
    const auto offer = [&](const Subgraph& loop, double gain) {
      for (const Node node : loop.parent_node) gains[node] = gain;
      largest = std::max(largest, std::abs(gain));
    };
    for (const Rest& rest : rests_) offer(rest.loop, 0);
    for (std::size_t number = 0; number < gainful_.size(); ++number) {
      if (gainful_[number].size() > most_nodes_for_best_loop) gaining_[number] = best_class_in(gainful_[number]);
      offer(gaining_[number], gaining_[number].gain);
    }
    for (const Subgraph& component : losing_) offer(component, best_class_in(component).gain);

    Graph unrewarded = graph_;
    for (Choice& choice : unrewarded.choices) choice.reward = 0;
    const Optimum bets = solve(unrewarded, gains, 0);
    const double noise = 1e-13 * largest;
    for (Node node = 0; node < graph_.size(); ++node) {
      Real& value = result_.values[node];
      if (!hopeful[node]) continue;
      if (bets.values[node] > noise)
        value = infinity;
      else if (bets.values[node] >= -noise && value == -infinity)
        value = undefined;
      if (bets.values[node] > noise || value != infinity) result_.policy[node] = bets.policy[node];
    }
  }

  /// The best policy that surely ends or stops. Nodes that have none stop for 0.
  Optimum solve(const Graph& graph, Reals prizes, double margin) const {
    Flags may_stop(graph.size());
    for (Node node = 0; node < graph.size(); ++node) may_stop[node] = prizes[node] != no_prize;
    Routes routes = sure_routes(graph, graph.all(), may_stop, monitor_);
    for (Node node = 0; node < graph.size(); ++node)
      if (!routes.reached[node]) prizes[node] = 0;
    return best_policy(graph, prizes, std::move(routes.policy), margin, monitor_);
  }

  void solve_finite_nodes() {
    std::vector<Node> nodes;
    Flags kept(graph_.choices.size());
    const auto is_finite = [&](const Edge& edge) { return isfinite(result_.values[edge.to]); };
    for (Node node = 0; node < graph_.size(); ++node) {
      if (!isfinite(result_.values[node]) || graph_.choices_of(node).empty()) continue;
      nodes.push_back(node);
      for (const ChoiceId id : graph_.choices_of(node)) kept[id] = std::ranges::all_of(graph_.edges(id), is_finite);
    }
    std::erase_if(rests_, [&](const Rest& rest) { return !isfinite(result_.values[rest.loop.parent_node[0]]); });
    Reals prizes(graph_.size(), no_prize);
    for (const Rest& rest : rests_)
      for (Node node = 0; node < rest.loop.size(); ++node)
        prizes[rest.loop.parent_node[node]] = std::max(prizes[rest.loop.parent_node[node]], rest.totals[node]);

    const Subgraph finite = subgraph(graph_, nodes, kept);
    Reals finite_prizes;
    for (const Node node : nodes) finite_prizes.push_back(prizes[node]);
    const Optimum best = solve(finite, finite_prizes, margin_);
    result_.error_bound = best.error_bound + margin_;
    for (Node node = 0; node < finite.size(); ++node) {
      result_.values[nodes[node]] = best.values[node];
      result_.policy[nodes[node]] =
          best.policy[node] == no_choice ? no_choice : finite.parent_choice[best.policy[node]];
    }

    std::erase_if(rests_, [&](const Rest& rest) {
      const Real best_total = result_.values[rest.loop.parent_node[0]];
      return best_total > rest.totals[0] + margin_;
    });
    for (const Rest& rest : rests_) follow(rest.loop, result_.policy);
    if (std::ranges::any_of(rests_, &Rest::oscillates)) find_undefined_nodes(kept);
  }

  /// A node is undefined if every best policy risks a loop whose total oscillates.
  void find_undefined_nodes(Flags best_choices) {
    for (ChoiceId id = 0; id < graph_.choice_count(); ++id)
      best_choices[id] = best_choices[id] && is_tight(graph_, id, result_.values, margin_);
    Flags settles(graph_.size());
    for (const Rest& rest : rests_) {
      if (rest.oscillates) continue;
      follow(rest.loop, result_.policy);
      for (const Node node : rest.loop.parent_node) settles[node] = 1;
    }
    const Routes calm = sure_routes(graph_, best_choices, settles, monitor_);
    for (Node node = 0; node < graph_.size(); ++node) {
      if (!isfinite(result_.values[node]) || graph_.choices_of(node).empty()) continue;
      if (!calm.reached[node])
        result_.values[node] = undefined;
      else if (!settles[node])
        result_.policy[node] = calm.policy[node];
    }
    for (const Rest& rest : rests_)
      if (rest.oscillates && isnan(result_.values[rest.loop.parent_node[0]]))
        loops_.push_back({rest.loop.parent_node, 0});
  }

  const Graph& graph_;
  std::vector<Loop>& loops_;
  const Monitor& monitor_;
  Optimum result_;
  /// End components in which some loop gains, and such a loop of each.
  std::vector<Subgraph> gainful_;
  std::vector<RecurrentClass> gaining_;
  std::vector<Rest> rests_;
  /// End components in which every loop loses.
  std::vector<Subgraph> losing_;
  double margin_ = 0;
};

}  // namespace

Optimum best_undiscounted(const Graph& graph, std::vector<Loop>& loops, const Monitor& monitor) {
  return Analysis(graph, loops, monitor).run();
}

}  // namespace gridsweep::exact
