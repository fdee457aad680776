#include "core/analyze/check_findings.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/format.h>

#include "core/io/cell_text.hpp"

namespace gridsweep {
namespace {

using Kind = Cause::Kind;

/// Explanations within this many bits of the simplest are reported with it.
constexpr double as_simple = 2;
/// What each different number in the table counts for.
constexpr double bits_per_number = 2.6;
constexpr std::size_t most_explanations = 3;

bool is_change(const Cause& cause) {
  return cause.kind != Kind::sweep && cause.kind != Kind::order && cause.kind != Kind::threshold;
}

/// What the numbers that fit a diagnosis tell.
struct Evidence {
  /// −log₂ of the probability that random numbers of the table's size and rounding would fit as well.
  double bits = 0;
  /// How many different numbers there are. Terminals count as one, since most changes leave them alone.
  std::size_t variety = 0;
  /// The cells where neither the number nor the value is 0. Zeros fit the early sweeps of almost anything.
  std::size_t non_zero = 0;
  bool is_constant = true;
};

Evidence evidence_for(const Diagnosis& diagnosis, const TableView& view, const Values& values) {
  Evidence evidence;
  std::set<double> different;
  std::optional<double> first;
  bool has_terminal_reward = false;
  // Zeros beside nothing but terminals have no size of their own to go by.
  const double size = view.scale() > 0 ? view.scale() : largest_reward(diagnosis.scenario.world);
  // A change that shows only in the wrong cells has nothing to speak for it.
  const bool counts_zero = diagnosis.mistakes.empty() || diagnosis.is_right_run();
  for (const State state : view.cells()) {
    const double given = view.at(state).value;
    const bool is_terminal = diagnosis.scenario.world.kind(state).terminal;
    evidence.non_zero += given != 0 && (values.empty() || values[state] != 0);
    if (!is_terminal && !first) first = given;
    evidence.is_constant &= is_terminal || given == first;
    const auto is_here = [&](const Mistake& mistake) {
      return mistake.backup.state == state && mistake.sweep == diagnosis.scenario.sweep.value_or(0);
    };
    if (std::ranges::any_of(diagnosis.mistakes, is_here)) continue;
    if (is_terminal) {
      has_terminal_reward |= given != 0;
      continue;
    }
    const double width = 2 * std::max(view.slack(state), diagnosis.distance);
    evidence.bits += std::isfinite(given) ? std::log2(1 + size / width) : 4;
    if (different.size() < 16 && !std::isnan(given) && (given != 0 || counts_zero)) different.insert(given);
  }
  evidence.variety = different.size() + has_terminal_reward;
  return evidence;
}

bool could_be_chance(const Diagnosis& diagnosis, const TableView& view, const Values& values) {
  const Evidence evidence = evidence_for(diagnosis, view, values);
  const std::size_t mistakes = diagnosis.mistakes.size();
  double change_bits = 0;
  for (const Cause& cause : diagnosis.causes)
    if (is_change(cause)) change_bits += cause.bits;
  // Repeated numbers come from repeated sums, so a far-fetched change needs several different ones.
  return evidence.bits < 3 + bits_of(diagnosis.causes) + mistakes * (3 + std::log2(view.cells().size())) ||
         change_bits >= bits_per_number * evidence.variety || evidence.non_zero < std::max<std::size_t>(1, mistakes) ||
         (evidence.is_constant && (mistakes > 0 || diagnosis.distance > 0)) || view.is_too_coarse(values);
}

/// Halving the distance is worth one usual change.
double score_of(double bits, double distance, const TableView& view) {
  return bits + 5 * std::log2(std::max(distance, view.finest_rounding()) + solver_slack(0));
}

}  // namespace

double Diagnosis::bits() const {
  double sum = bits_of(causes);
  for (const Mistake& mistake : mistakes) sum += mistake.bits;
  return sum;
}

bool Diagnosis::is_right_run() const {
  return std::ranges::none_of(causes, is_change);
}

std::string Diagnosis::text(const std::function<std::string(State)>& label) const {
  std::string sentence;
  for (const Cause& cause : causes) sentence += (sentence.empty() ? "" : "; and ") + cause.text;
  if (sentence.empty()) sentence = "the values are right";
  sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
  for (const Mistake& mistake : mistakes) {
    const State state = mistake.backup.state;
    sentence += &mistake == mistakes.data() ? ", except " : &mistake == &mistakes.back() ? ", and " : ", ";
    sentence += label ? label(state) : format_cell(scenario.world.map.cell(state));
    if (mistake.sweep < scenario.sweep.value_or(0))
      sentence += fmt::format(" in sweep {}, from where a mistake has spread", mistake.sweep);
    else if (mistakes.size() <= 3)
      sentence += fmt::format(", which is {:.6g}", mistake.expected);
  }
  return sentence + '.';
}

double bits_for_changes(const TableView& view, const World& world) {
  const Evidence evidence = evidence_for({.scenario = {world}}, view, {});
  return evidence.non_zero == 0 ? 0
                                : std::clamp(evidence.bits - 3, 1.0, std::max(1.0, bits_per_number * evidence.variety));
}

bool Findings::add(Diagnosis diagnosis, const TableView& view, const Values& values) {
  const double bits = diagnosis.bits();
  if (only_right_runs_ && !diagnosis.is_right_run()) return false;
  if (bits >= bound_ || could_be_chance(diagnosis, view, values)) return false;
  bound_ = std::min(bound_, bits + as_simple);
  found_.push_back(std::move(diagnosis));
  return true;
}

bool Findings::is_nearer(double bits, double distance, const TableView& view) const {
  return found_.empty() && distance <= view.scale() / 20 && score_of(bits, distance, view) < nearest_score_;
}

void Findings::add_near(Diagnosis diagnosis, const TableView& view, const Values& values) {
  diagnosis.distance = view.distance_to(values, view.cells());
  if (!is_nearer(diagnosis.bits(), diagnosis.distance, view) || could_be_chance(diagnosis, view, values)) return;
  nearest_score_ = score_of(diagnosis.bits(), diagnosis.distance, view);
  nearest_ = std::move(diagnosis);
}

bool Findings::has_close_fit() const {
  return std::ranges::any_of(found_, [](const Diagnosis& diagnosis) {
    return diagnosis.distance == 0 && (diagnosis.mistakes.empty() || !diagnosis.scenario.sweep);
  });
}

std::vector<Diagnosis> Findings::simplest() const {
  std::vector<Diagnosis> sorted = found_;
  std::ranges::stable_sort(sorted, {}, &Diagnosis::bits);
  std::vector<Diagnosis> kept;
  for (Diagnosis& diagnosis : sorted) {
    // A symmetric world fits under several flips, and a change that does nothing can be added to any explanation.
    const auto adds_nothing_to = [&](const Diagnosis& other) {
      return other.mistakes.empty() &&
             std::ranges::includes(diagnosis.causes, other.causes, {}, &Cause::kind, &Cause::kind);
    };
    if (kept.empty() || (kept.size() < most_explanations && diagnosis.bits() < bound_ && diagnosis.mistakes.empty() &&
                         diagnosis.distance == 0 && std::ranges::none_of(kept, adds_nothing_to)))
      kept.push_back(std::move(diagnosis));
  }
  return kept;
}

}  // namespace gridsweep
