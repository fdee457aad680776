#include "app/figure/explain/inspector.hpp"

#include <fmt/format.h>

#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

bool is_limit(const Explanation& explanation) {
  return explanation.from == explanation.to;
}

std::string equation(const Display& display, const Explanation& explanation) {
  const bool counts_sweeps = !is_limit(explanation) && explanation.is_of_the_method();
  const std::string from = counts_sweeps ? "k" : explanation.from;
  const std::string to = counts_sweeps ? "k+1" : explanation.to;
  const std::string sum = "Σ_{s′} p(s′|s,a) [ r + γ ";
  if (explanation.keeps_q)
    return fmt::format("{}(s,a) = {}max_{{a′}} {}(s′,a′) ]", q_symbol(display, to), sum, q_symbol(display, from));
  const std::string onward = sum + v_symbol(display, explanation.is_improvement ? "" : from) + "(s′) ]";
  if (explanation.is_improvement) return "π(s) ← argmax_{a} " + onward;
  return fmt::format("{}(s) = {} {}", v_symbol(display, to),
                     explanation.backup.probabilities ? "Σ_{a} π(a|s)" : "max_{a}", onward);
}

class Arithmetic {
 public:
  Arithmetic(Figure& figure, const Model& model, const Explanation& explanation, Box& space)
      : figure_(figure),
        model_(model),
        display_(model.world().display),
        explanation_(explanation),
        backup_(explanation.backup),
        space_(space),
        decimals_(std::max(3, display_.decimals + 1)),
        font_(figure.font(17)) {}

  /// Q(s, a), one outcome to a line.
  void draw_action(Action action) {
    constexpr std::size_t most_terms = 45;
    const Theme& theme = figure_.theme;
    const std::vector<Term>& terms = backup_.terms[action];
    const bool has_say = model_.role(backup_.state) == Role::acts;
    const std::string head =
        has_say ? fmt::format("{}(s, {}) =", q_symbol(display_, explanation_.to), action_arrows[action])
                : v_symbol(display_, explanation_.to) + "(s) =";
    std::vector<std::string> sums;
    std::vector<std::string> words;
    double sum_width = 0;
    double words_width = 0;
    for (const Term& term : std::span(terms).first(std::min(terms.size(), most_terms))) {
      sum_width = std::max(sum_width, text_width(sums.emplace_back(term_text(term)), font_));
      words_width = std::max(
          words_width,
          text_width(words.emplace_back(outcome_words(model_, backup_.state, term.outcome)), figure_.font(14)));
    }
    // The head shares the first line where all fits, and the sums shrink a little before the words are cut.
    const double head_width = maths_width(head, {font_.size, true}) + 0.5 * font_.size;
    const double plus = text_width("+ ", font_);
    const bool is_beside = head_width + sum_width + words_width + font_.size <= space_.width;
    const double indent = is_beside ? head_width : plus;
    const double shrink = std::clamp((space_.width - indent - font_.size) / (sum_width + words_width), 0.78, 1.0);
    Box first_line = space_;
    typeset(figure_, head, (is_beside ? first_line : space_).cut_top(line_height()).at(0, 0.5), {font_.size, true},
            theme.accent);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      Box line = space_.cut_top(line_height());
      if (terms[i].outcome.next != episode_end) figure_.spots.push_back({line, terms[i].outcome.next});
      const Box margin = line.cut_left(indent);
      if (i > 0) figure_.text("+ ", margin.at(1, 0.5), font_, theme.text, Align::right);
      line.cut_left(
          figure_.text(sums[i], line.at(0, 0.5), fitted({font_.size * shrink}, sums[i], line.width), theme.text),
          0.5 * font_.size);
      if (line.width > 3 * font_.size)
        figure_.label(words[i], line, figure_.font(14 * shrink), theme.muted, Align::right);
    }
    if (terms.size() > sums.size())
      figure_.label(fmt::format("+ {} more", terms.size() - sums.size()), space_.cut_top(line_height()), font_,
                    theme.muted);
    figure_.text("= " + number(backup_.q[action]), space_.cut_top(line_height()).at(0, 0.5) + Point{indent - plus, 0},
                 {font_.size, true}, theme.accent);
  }

  /// V(s) from the Qs.
  void draw_value() {
    if (model_.role(backup_.state) != Role::acts) return;
    std::vector<std::string> pieces;
    for (const Action action : model_.actions()) {
      const std::string q = number(backup_.q[action]);
      if (!backup_.probabilities)
        pieces.push_back((pieces.empty() ? "max(" : "") + q + ",");
      else if ((*backup_.probabilities)[action] > 0)
        pieces.push_back(fmt::format("{}{} × {}", pieces.empty() ? "" : "+ ", in_full((*backup_.probabilities)[action]),
                                     bracketed(q)));
    }
    if (!backup_.probabilities) pieces.back().back() = ')';
    if (explanation_.is_improvement) {
      std::string arrows = "for";
      for (const Action action : backup_.best) arrows += fmt::format(" {}", action_arrows[action]);
      pieces.insert(pieces.begin(), "Best:");
      pieces.push_back(arrows);
    } else {
      pieces.insert(pieces.begin(), v_symbol(display_, explanation_.to) + "(s) =");
      pieces.push_back("= " + number(backup_.value));
    }
    flow(pieces);
    if (!backup_.probabilities) draw_hidden_lead();
  }

  /// Far from any reward, a better action and a worse one round to the same number.
  void draw_hidden_lead() {
    const double best = backup_.q[backup_.best.first()];
    double lead = std::numeric_limits<double>::infinity();
    for (const Action action : model_.actions())
      if (!backup_.best.contains(action) && number(backup_.q[action]) == number(best))
        lead = std::min(lead, best - backup_.q[action]);
    if (explanation_.is_undecided)
      flow({"The best action is undecided."});
    else if (std::isfinite(lead))
      flow({"Before rounding,", "the best is ahead",
            lead > 1e-13 * std::abs(best) ? "by " + rounded(lead, 2) + "." : "by a hair."});
  }

  /// At the limit, a cell that can lead back to itself has an equation in its own value.
  void draw_own_equation() {
    double constant = 0;
    double own = 0;
    for (const Action action : backup_.probabilities ? model_.actions() : ActionSet(backup_.best.first())) {
      for (const Term& term : backup_.terms[action]) {
        const double probability =
            (backup_.probabilities ? (*backup_.probabilities)[action] : 1) * term.outcome.probability;
        const bool is_own = term.outcome.next == backup_.state;
        if (probability == 0) continue;
        constant += probability * (term.outcome.reward + (is_own ? 0 : model_.gamma() * term.next_value));
        own += is_own ? probability * model_.gamma() : 0;
      }
    }
    if (own == 0 || own >= 1 || !std::isfinite(constant)) return;
    const std::string v = v_symbol(display_, "");
    const std::string sum = in_full(constant).size() < number(constant).size() ? in_full(constant) : number(constant);
    flow({"With itself as the unknown:", fmt::format("{} = {} + {} {},", v, sum, in_full(own), v),
          fmt::format("so {} = {}", v, fixed(backup_.value, display_.decimals))});
  }

 private:
  double line_height() const { return 1.65 * font_.size; }
  std::string number(double value) const { return fixed(value, decimals_); }

  std::string term_text(const Term& term) const {
    std::string reward = in_full(term.outcome.reward);
    if (term.outcome.next == episode_end) return reward;
    return fmt::format("{} × ({} + {} × {})", in_full(term.outcome.probability), reward, in_full(model_.gamma()),
                       number(term.next_value));
  }

  /// Sets the pieces like words in a paragraph.
  void flow(const std::vector<std::string>& pieces) {
    const Font font = figure_.font(16);
    Box line = space_.cut_top(line_height());
    for (const std::string& piece : pieces) {
      if (maths_width(piece, font) > line.width && line.x > space_.x + font.size) {
        line = space_.cut_top(line_height());
        line.cut_left(font.size);
      }
      line.cut_left(typeset(figure_, piece, line.at(0, 0.5), font, figure_.theme.text, Align::left, line.width),
                    0.35 * font.size);
    }
  }

  Figure& figure_;
  const Model& model_;
  const Display& display_;
  const Explanation& explanation_;
  const Backup& backup_;
  Box& space_;
  int decimals_;
  Font font_;
};

/// A step ahead on the grid's numbers makes V_{k+1} only between synchronous sweeps, and gives the same numbers back
/// only where they are exact. Anywhere else the method will not do that backup, so its result is just "new".
std::pair<std::string, std::string> tags_of_next_backup(const Moment& moment) {
  const std::string tag = moment.v_tag();
  if (!moment.solver) return {tag, tag};
  if (moment.solver->is_mid_pass()) return {"", "new"};
  if (tag == "π") return {tag, tag};
  const Settings& settings = moment.problem->settings;
  const int evaluations = moment.round() && moment.solver->phase() != Phase::improve ? moment.round()->evaluations : 0;
  const bool sweeps_next = moment.round() ? evaluations < settings.eval_sweeps : info(settings.method).sweeps;
  return {tag,
          sweeps_next && settings.order == Order::synchronous ? std::to_string(moment.solver->sweeps() + 1) : "new"};
}

void draw_sums(Figure& figure, const Moment& moment, const Explanation& explanation, Action focus, Box& space) {
  if (explanation.sample) {
    draw_sample_arithmetic(figure, moment, *explanation.sample, space);
    return;
  }
  Arithmetic arithmetic(figure, moment.model(), explanation, space);
  arithmetic.draw_action(focus);
  arithmetic.draw_value();
  if (is_limit(explanation) && !explanation.is_improvement) arithmetic.draw_own_equation();
}

}  // namespace

Action Explanation::focus(std::optional<Action> chosen) const {
  if (sample) return sample->transition.action;
  if (chosen && !backup.terms[*chosen].empty()) return *chosen;
  Action likeliest = backup.best.first();
  for (std::size_t index = 0; backup.probabilities && index < action_count; ++index)
    if (backup.probabilities->entries[index] > (*backup.probabilities)[likeliest])
      likeliest = static_cast<Action>(index);
  return likeliest;
}

std::optional<Explanation> explain(const Moment& moment, State state, Tense tense) {
  if (moment.learner) return explain_sample(moment);
  if (state >= moment.model().size() || !moment.model().is_state(state)) return {};
  const bool keeps_q = moment.problem->settings.method == MethodId::q_iteration;
  if (!moment.solver || tense == Tense::next) {
    auto [from, to] = tags_of_next_backup(moment);
    Backup backup = recorded_backup(moment.model(), state, moment.values(), moment.policy());
    // The digits that decide the arrows may be beyond those of these sums.
    const bool is_exact = !moment.solver || moment.solver->method().evaluation();
    const Greedy greedy = is_exact ? moment.greedy(state) : Greedy{backup.best};
    backup.best = greedy.possible;
    return Explanation{.backup = std::move(backup),
                       .from = std::move(from),
                       .to = std::move(to),
                       .keeps_q = keeps_q,
                       .is_undecided = greedy.undecided};
  }
  const Recording* recording = moment.solver->recording();
  if (!recording || recording->backup.state != state) return {};
  if (recording->phase == Phase::solve) return Explanation{recording->backup, moment.v_tag(), moment.v_tag()};
  if (recording->phase == Phase::improve) return Explanation{recording->backup, "", "", false, true};
  return Explanation{recording->backup,
                     std::to_string(recording->sweep - 1),
                     std::to_string(recording->sweep),
                     keeps_q,
                     false,
                     moment.problem->settings.order != Order::synchronous};
}

void draw_explanation(Figure& figure, const Panel& panel, const Explanation& explanation, Action focus, Box& space) {
  const double unit = figure.unit;
  const Model& model = panel.moment.model();
  typeset(figure, explanation.sample ? sample_equation(panel.moment) : equation(model.world().display, explanation),
          space.cut_top(40 * unit).centre(), figure.font(21), figure.theme.text, Align::centre, space.width);
  if (explanation.is_in_place)
    figure.label("In place: cells already swept give their new value.", space.cut_top(20 * unit), figure.font(14),
                 figure.theme.muted, Align::centre);

  // The diagram takes the room that the arithmetic leaves.
  Figure trial(figure.theme, unit);
  Box measured = {0, 0, space.width, 0};
  draw_sums(trial, panel.moment, explanation, focus, measured);
  const double text_height = measured.y + 14 * unit;
  draw_backup_diagram(figure, panel, explanation, focus,
                      space.cut_top(std::clamp(space.height - text_height, 170 * unit, 290 * unit)));
  const Box rule = space.cut_top(14 * unit);
  figure.line({rule.at(0, 0.5), rule.at(1, 0.5)}, figure.theme.border, unit);

  draw_sums(figure, panel.moment, explanation, focus, space);
}

}  // namespace gridsweep
