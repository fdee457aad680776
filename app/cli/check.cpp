// gridsweep-cli check
#include "core/analyze/check.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/command.hpp"
#include "app/cli/grids.hpp"
#include "app/cli/method_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/world_options.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"
#include "core/model/backup.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

/// The flags with which `solve` gives the explanation's values, where flags are enough for that.
std::optional<std::string> flags_for(const Scenario& scenario, const Scenario& given) {
  std::vector<std::string> flags;
  World reached = given.world;
  using Field = Parameter::Field;
  for (const auto& [flag, field] : {std::pair{"--gamma", Field::gamma},
                                    {"--slip", Field::slip},
                                    {"--on-leave", Field::on_leave},
                                    {"--on-enter", Field::on_enter}}) {
    const Parameter parameter{field};
    if (parameter.get(scenario.world) == parameter.get(reached)) continue;
    parameter.set(reached, parameter.get(scenario.world));
    flags.push_back(fmt::format("{} {}", flag, format_exact(parameter.get(reached))));
  }
  const bool evaluated = info(given.settings.method).policy_use == PolicyUse::evaluates;
  const bool evaluates = info(scenario.settings.method).policy_use == PolicyUse::evaluates;
  if (reached != scenario.world || (given.sweep && !scenario.sweep) || (evaluated && !evaluates)) return {};
  if (evaluates && (!evaluated || scenario.settings.policy != given.settings.policy))
    flags.emplace_back("--policy random");
  if (scenario.sweep && scenario.sweep != given.sweep) flags.push_back(fmt::format("--sweeps {}", *scenario.sweep));
  if (scenario.settings.order != given.settings.order)
    flags.push_back(fmt::format("--order {}", order_names[static_cast<std::size_t>(scenario.settings.order)]));
  return fmt::to_string(fmt::join(flags, " "));
}

std::string json_cell(const Model& model, const CheckResult& result, std::optional<State> state) {
  if (!state) return "null";
  return fmt::format(R"({{"cell": {}, "given": {}, "expected": {}, "residual": {}}})", cell_text(model.map(), *state),
                     json_number(result.given[*state].value), json_number(result.expected[*state]),
                     json_number(result.residuals[*state]));
}

// The texts are the program's own, and hold no quotes or backslashes.
std::string json_explanation(const Diagnosis& explanation, const Scenario& given) {
  std::vector<std::string> causes;
  causes.reserve(explanation.causes.size());
  for (const Cause& cause : explanation.causes)
    causes.push_back(fmt::format("\"{}\"", cause_names[static_cast<std::size_t>(cause.kind)]));
  const auto flags = flags_for(explanation.scenario, given);
  return fmt::format(R"({{"text": "{}", "causes": [{}], "flags": {}}})", explanation.text(), fmt::join(causes, ", "),
                     flags ? '"' + *flags + '"' : "null");
}

void write_json(std::ostream& out, const Scenario& given, const CheckResult& result) {
  const Model model(given.world);
  out << fmt::format("{{\n  \"verdict\": \"{}\",\n  \"explanations\": [",
                     verdict_names[static_cast<std::size_t>(result.verdict)]);
  for (const char* comma = ""; const Diagnosis& explanation : result.explanations)
    out << std::exchange(comma, ",") << "\n    " << json_explanation(explanation, given);
  out << "],\n  \"first_mismatch\": "
      << json_cell(model, result, result.mismatches.empty() ? std::nullopt : std::optional(result.mismatches[0]))
      << ",\n  \"likely_source\": " << json_cell(model, result, result.likely_source)
      << fmt::format(",\n  \"compared\": {},\n  \"mismatches\": {},\n  \"ran_out_of_time\": {},\n  \"residuals\": ",
                     result.compared, result.mismatches.size(), result.ran_out_of_time);
  write_json_grid(out, model, [&](State state) {
    return result.given[state].is_blank() ? "null" : json_number(result.residuals[state]);
  });
  out << "\n}\n";
}

void write_backup(std::ostream& out, const Problem& problem, const CheckResult& result, State state) {
  const Model& model = *problem.model;
  const Backup backup = recorded_backup(model, state, result.filled, problem.evaluated_policy());
  out << fmt::format("\nThe backup of {} on your own numbers gives {:.6g}:\n", cell_text(model.map(), state),
                     backup.value);
  for (const Action action : model.actions()) {
    std::vector<std::string> terms;
    for (const Term& term : backup.terms[action])
      terms.push_back(fmt::format("{:.6g} × ({:.6g} + {} × {:.6g})", term.outcome.probability, term.outcome.reward,
                                  model.gamma(), term.next_value));
    const bool acts = model.role(state) == Role::acts;
    out << fmt::format("  {:<10} {} = {:.6g}\n", acts ? action_names[action] : "any action", fmt::join(terms, " + "),
                       backup.q[action]);
    if (!acts) break;
  }
}

void write_residuals(std::ostream& out, const Model& model, const CheckResult& result) {
  out << "\nBellman residuals: each cell's backup on your numbers, less your number\n";
  for (State state = 0; state < model.size(); ++state) {
    const double residual = std::abs(result.residuals[state]) < 0.00005 ? 0 : result.residuals[state];
    const std::string blank = model.is_state(state) ? "-" : model.world().kind(state).symbol;
    out << fmt::format(" {:>9}", result.given[state].is_blank() ? blank : fmt::format("{:.4f}", residual));
    if ((state + 1) % model.map().columns() == 0) out << '\n';
  }
}

void write_text(std::ostream& out, const Scenario& given, const CheckResult& result, const Monitor& monitor) {
  if (result.verdict == Verdict::match) {
    out << fmt::format("Match: your table agrees in all {}, to its own rounding.\n", counted(result.compared, "cell"));
    return;
  }
  const bool explained = result.verdict == Verdict::explained;
  out << (explained ? "Explained: " : "Unexplained: ");
  if (result.flip != Flip::none) out << "your table has its rows and columns swapped, and put back ";
  out << fmt::format("{} of {} differ{}. ", result.mismatches.size(), counted(result.compared, "cell"),
                     result.mismatches.size() == 1 ? "s" : "");
  out << (!explained                        ? "None of the usual causes gives your table.\n"
          : result.explanations.size() == 1 ? "This gives exactly your table:\n"
                                            : "Each of these gives exactly your table:\n");
  for (const Diagnosis& explanation : result.explanations) {
    const std::string flags = flags_for(explanation.scenario, given).value_or("");
    out << "  - " << explanation.text() << (flags.empty() ? "" : " (" + flags + ")") << '\n';
  }
  if (result.ran_out_of_time) out << "The search reached its time limit before it had tried them all.\n";
  if (!result.likely_source) return;

  const Problem problem(given.world, given.settings, monitor);
  const Model& model = *problem.model;
  const auto difference = [&](State state) {
    return fmt::format("{}: you have {}, and it should be {:.7g}.\n", cell_text(model.map(), state),
                       result.given[state].value, result.expected[state]);
  };
  out << "\nThe first wrong cell is " << difference(result.mismatches[0]);
  // V_k is a backup of V_k−1, which the table does not show.
  if (given.sweep) return;
  if (!explained) {
    if (*result.likely_source != result.mismatches[0])
      out << "The largest residual is in " << difference(*result.likely_source);
    write_backup(out, problem, result, *result.likely_source);
  }
  write_residuals(out, model, result);
}

class Check : public Command {
 public:
  Flags flags() override {
    Flags flags;
    world_.add_to(flags);
    flags.push_back({"TABLE", "TABLE", "A file with your values, or - for standard input",
                     [this](const std::string& text) { table_ = text; }, true});
    method_.add_to(flags);
    flags.push_back({"--time-limit", "SECONDS", "How long to search for an explanation (10)",
                     [this](const std::string& text) { seconds_ = number_in(text, 0, 1e6); }});
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& monitor) override {
    if (table_ == "-" && world_.name() == "-") throw InputError("only one of WORLD and TABLE can be standard input");
    world_.spare(output_.file());
    spare_argument_file(table_, output_.file());
    Scenario given{.world = world_.load(), .sweep = method_.sweeps()};
    given.settings = method_.settings(given.world);
    const std::string_view name = argument_file_name(table_);
    const ValueTable table = parse_value_table(read_argument_file(table_), Model(given.world), name);
    const CheckResult result =
        check_table(given, table, monitor, std::chrono::milliseconds(std::llround(seconds_ * 1000)));
    output_.deliver(out, [&](std::ostream& to) {
      if (output_.format() == "json")
        write_json(to, given, result);
      else
        write_text(to, given, result, monitor);
    });
  }

 private:
  WorldOptions world_;
  std::string table_;
  MethodOptions method_;
  double seconds_ = 10;
  OutputOptions output_{{"text", "json"}};
};

}  // namespace

std::unique_ptr<Command> make_check_command() {
  return std::make_unique<Check>();
}

}  // namespace gridsweep
