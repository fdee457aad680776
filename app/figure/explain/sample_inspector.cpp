// The inspector's account of a learner's update: one sampled branch in place of the sum over all of them.
#include <fmt/format.h>

#include "app/figure/explain/inspector.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

LearnMethod method_of(const Moment& moment) {
  return moment.learner->problem().settings.method;
}

std::string entry_symbol(const Moment& moment, std::string_view action) {
  const Display& display = moment.world().display;
  return info(method_of(moment)).keeps_q ? fmt::format("{}(s,{})", q_symbol(display, ""), action)
                                         : v_symbol(display, "") + "(s)";
}

std::string next_symbol(const Moment& moment) {
  std::string q = q_symbol(moment.world().display, "") + "(s′,a′)";
  switch (method_of(moment)) {
    case LearnMethod::monte_carlo:
      return "G′";
    case LearnMethod::sarsa:
      return q;
    case LearnMethod::expected_sarsa:
      return "Σ_{a′} π(a′|s′) " + q;
    case LearnMethod::q_learning:
      return "max_{a′} " + q;
    case LearnMethod::td:
    case LearnMethod::actor_critic:
      break;
  }
  return v_symbol(moment.world().display, "") + "(s′)";
}

}  // namespace

std::string sample_equation(const Moment& moment) {
  return fmt::format("{0} ← {0} + α [ r + γ {1} − {0} ]", entry_symbol(moment, "a"), next_symbol(moment));
}

std::optional<Explanation> explain_sample(const Moment& moment) {
  const std::optional<Update>& update = moment.learner->latest_update();
  if (!update) return {};
  const State state = update->transition.state;
  Explanation explanation{.backup = recorded_backup(moment.model(), state, moment.values(), moment.policy()),
                          .sample = update};
  explanation.backup.q = moment.q(state);
  explanation.backup.best = moment.greedy(state).possible;
  explanation.backup.value = moment.values()[state];
  if (method_of(moment) == LearnMethod::actor_critic)
    explanation.backup.probabilities = moment.learner->probabilities(state);
  return explanation;
}

void draw_sample_arithmetic(Figure& figure, const Moment& moment, const Update& update, Box& space) {
  const Transition& transition = update.transition;
  const auto number = [&](double value) { return fixed(value, std::max(3, moment.world().display.decimals + 1)); };
  const auto term = [&](double value) { return bracketed(number(value)); };
  const auto line = [&](const std::string& formula, bool is_result) {
    const Box box = space.cut_top(28 * figure.unit);
    typeset(figure, formula, box.at(0, 0.5), figure.font(17, is_result),
            is_result ? figure.theme.accent : figure.theme.text, Align::left, box.width);
  };
  const Outcome outcome = moment.learner->problem().environment->outcome_of(transition);
  const Box first = space.cut_top(28 * figure.unit);
  const std::string tries = moment.model().role(transition.state) == Role::acts
                                ? fmt::format("takes {}, ", action_arrows[transition.action])
                                : "";
  const std::string sampled =
      fmt::format("Sampled: {}{}{}", tries, outcome_words(moment.model(), transition.state, outcome),
                  update.next_action && transition.next != episode_end
                      ? fmt::format(", then takes {}", action_arrows[*update.next_action])
                      : "");
  figure.label(sampled, first, fitted(figure.font(16), sampled, first.width), figure.theme.signal);
  if (transition.next != episode_end) figure.spots.push_back({first, transition.next});
  line(fmt::format("target = {} + {} × {} = {}", in_full(transition.reward), in_full(moment.model().gamma()),
                   term(update.next_value), number(update.target)),
       false);
  line(fmt::format("δ = {} − {} = {}", number(update.target), term(update.old_value), number(update.error)), false);
  const bool decays = moment.learner->problem().settings.alpha_decays;
  line(fmt::format("{} ← {} + {} × {} = {}", entry_symbol(moment, action_arrows[transition.action]),
                   number(update.old_value), decays ? rounded(update.alpha, 4) : in_full(update.alpha),
                   term(update.error), number(update.new_value)),
       true);
}

}  // namespace gridsweep
