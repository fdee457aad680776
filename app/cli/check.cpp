// gridsweep-cli check
#include "core/analyze/check.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/command.hpp"
#include "app/cli/grids.hpp"
#include "app/cli/json.hpp"
#include "app/cli/method_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/world_options.hpp"
#include "core/io/npy.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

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
  const bool evaluated = given.evaluates();
  const bool evaluates = scenario.evaluates();
  if (reached != scenario.world || scenario.rules != given.rules || (given.sweep && !scenario.sweep) ||
      (evaluated && !evaluates))
    return {};
  if (evaluates && (!evaluated || scenario.settings.policy != given.settings.policy))
    flags.emplace_back("--policy random");
  if (scenario.sweep && scenario.sweep != given.sweep) flags.push_back(fmt::format("--sweeps {}", *scenario.sweep));
  if (scenario.settings.order != given.settings.order)
    flags.push_back(fmt::format("--order {}", order_names[static_cast<std::size_t>(scenario.settings.order)]));
  return fmt::to_string(fmt::join(flags, " "));
}

Json json_comparison(const CheckResult& result, std::optional<State> state) {
  if (!state) return nullptr;
  return {{"cell", json_cell(result.scenario.world.map, *state)},
          {"given", json_number(result.given[*state].value)},
          {"expected", json_number(result.expected[*state])},
          {"residual", json_number(result.residuals[*state])}};
}

Json json_diagnosis(const Diagnosis& diagnosis, const Scenario& given) {
  const auto name = [](const Cause& cause) { return cause_names[static_cast<std::size_t>(cause.kind)]; };
  const auto exception = [&](const Mistake& mistake) {
    return Json{{"cell", json_cell(given.world.map, mistake.backup.state)},
                {"sweep", mistake.sweep > 0 ? Json(mistake.sweep) : Json()},
                {"given", json_number(mistake.given)},
                {"expected", json_number(mistake.expected)},
                {"cause", mistake.cause.empty() ? Json() : Json(mistake.cause)}};
  };
  const std::optional<std::string> flags = flags_for(diagnosis.scenario, given);
  return {{"text", diagnosis.text()},
          {"causes", json_list(diagnosis.causes, name)},
          {"flags", flags ? Json(*flags) : Json()},
          {"exceptions", json_list(diagnosis.mistakes, exception)},
          {"distance", json_number(diagnosis.distance)}};
}

/// The keys that every table of a log has.
Json json_verdict(const Scenario& given, const CheckResult& result, std::size_t line) {
  const auto diagnosis = [&](const Diagnosis& any) { return json_diagnosis(any, given); };
  return {{"verdict", verdict_names[static_cast<std::size_t>(result.verdict)]},
          {"explanations", json_list(result.explanations, diagnosis)},
          {"nearest", result.nearest ? diagnosis(*result.nearest) : Json()},
          {"first_mismatch", result.mismatches.empty() ? Json() : json_comparison(result, result.mismatches[0])},
          {"line", line}};
}

void write_json(std::ostream& out, const Scenario& given, const TableFile& file,
                const std::vector<CheckResult>& results) {
  const auto verdict = [&](std::size_t table) { return json_verdict(given, results[table], file.tables[table].line); };
  const std::size_t chosen = deciding_table(results);
  const CheckResult& result = results[chosen];
  JsonWriter json(out);
  json.add(verdict(chosen));
  json.add({{"likely_source", json_comparison(result, result.likely_source)},
            {"compared", result.compared},
            {"mismatches", result.mismatches.size()},
            {"too_few_digits", result.too_few_digits},
            {"ran_out_of_time", std::ranges::any_of(results, &CheckResult::ran_out_of_time)},
            {"passed_over", file.passed_over}});
  json.add_list("tables", results.size(), verdict);
  json.add_grid("residuals", *result.bellman.model, [&](State state) {
    return result.given[state].is_blank() ? Json() : json_number(result.residuals[state]);
  });
  json.finish();
}

/// `from` names the values that the backup read.
void write_backup(std::ostream& out, const Model& model, const Backup& backup, std::string_view from) {
  out << fmt::format("Its backup {} gives {:.6g}:\n", from, backup.value);
  const bool acts = model.role(backup.state) == Role::acts;
  for (const Action action : model.actions()) {
    if (acts && backup.probabilities && (*backup.probabilities)[action] == 0) continue;
    std::vector<std::string> terms;
    for (const Term& term : backup.terms[action])
      terms.push_back(fmt::format("{:.6g} × ({:.6g} + {} × {:.6g})", term.outcome.probability, term.outcome.reward,
                                  model.gamma(), term.next_value));
    const std::string use = !acts ? ""
                            : backup.probabilities
                                ? fmt::format(", with probability {:.6g}", (*backup.probabilities)[action])
                            : backup.best.contains(action) ? ", the best"
                                                           : "";
    out << fmt::format("  {:<10} {} = {:.6g}{}\n", acts ? action_names[action] : "any action", fmt::join(terms, " + "),
                       backup.q[action], use);
    if (!acts) break;
  }
}

std::string source_of(const Scenario& scenario, std::int64_t sweep) {
  const bool is_in_place = scenario.settings.order != Order::synchronous;
  return "from " + values_after(sweep - 1) + (is_in_place ? " and the cells already swept" : "");
}

void write_mistake(std::ostream& out, const CheckResult& result, const Mistake& mistake) {
  const Model& model = *result.bellman.model;
  const std::string cell = cell_text(model.map(), mistake.backup.state);
  if (mistake.sweep < result.scenario.sweep.value_or(0)) {
    out << fmt::format("\n{} in {}: your table follows if you had {:.6g} there, and it should be {:.7g}.\n", cell,
                       values_after(mistake.sweep), mistake.given, mistake.expected);
  } else {
    out << fmt::format("\n{}: you have {}, and it should be {:.7g}.\n", cell, mistake.given, mistake.expected);
  }
  if (!mistake.cause.empty()) out << "You get that number by " << mistake.cause << ".\n";
  write_backup(out, model, mistake.backup,
               mistake.sweep > 0 ? source_of(result.scenario, mistake.sweep) : "on the true values");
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

/// For a table that nothing fits.
void write_differences(std::ostream& out, const CheckResult& result, State source) {
  constexpr int widest_grid = 32;
  const Model& model = *result.bellman.model;
  const auto difference = [&](State state) {
    return fmt::format("{}: you have {}, and it should be {:.7g}.\n", cell_text(model.map(), state),
                       result.given[state].value, result.expected[state]);
  };
  out << "\nThe first cell that differs is " << difference(result.mismatches[0]);
  if (source != result.mismatches[0]) out << "The largest residual is in " << difference(source);
  const std::optional<std::int64_t> sweep = result.scenario.sweep;
  if (const auto backup = result.backup(source))
    write_backup(out, model, *backup, sweep ? source_of(result.scenario, *sweep) : "on your own numbers");
  if (!sweep && std::max(model.map().rows(), model.map().columns()) <= widest_grid) write_residuals(out, model, result);
}

void write_text(std::ostream& out, const Scenario& given, const CheckResult& result) {
  const auto write_diagnosis = [&](const Diagnosis& diagnosis) {
    const std::string flags = flags_for(diagnosis.scenario, given).value_or("");
    out << "  - " << diagnosis.text() << (flags.empty() ? "" : " (" + flags + ")") << '\n';
  };
  constexpr std::array<std::string_view, 3> openings = {"Match", "Explained", "Unexplained"};
  out << fmt::format("{}: {} {}\n", openings[static_cast<std::size_t>(result.verdict)], result.headline(),
                     result.lead());
  std::ranges::for_each(result.explanations, write_diagnosis);
  if (result.nearest) write_diagnosis(*result.nearest);
  if (!result.layout.empty()) out << "As your table was read, " << result.layout << ".\n";
  if (result.ran_out_of_time) out << "The search reached its time limit before it had tried every cause.\n";
  for (const Mistake& mistake : result.mistakes()) write_mistake(out, result, mistake);
  if (!result.best() && !result.too_few_digits && result.likely_source)
    write_differences(out, result, *result.likely_source);
}

void write_text(std::ostream& out, const Scenario& given, const TableFile& file,
                const std::vector<CheckResult>& results) {
  const std::size_t chosen = deciding_table(results);
  if (results.size() > 1) {
    out << fmt::format("There are {} tables.\n", results.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
      const CheckResult& result = results[i];
      out << fmt::format(
          "  line {:<5} {:<12} {}\n", file.tables[i].line, verdict_names[static_cast<std::size_t>(result.verdict)],
          result.best() ? (result.nearest ? "Nearest: " : "") + result.best()->text() : result.headline());
    }
    out << fmt::format("\nThe table on line {}:\n", file.tables[chosen].line);
  }
  write_text(out, given, results[chosen]);
  if (!file.passed_over.empty()) out << file.passed_over_note() << '\n';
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
    const TableFile file =
        parse_value_tables(table_ == "-" ? read_argument_file(table_) : read_text_or_npy(path_from_utf8(table_)),
                           Model(given.world), name);
    const std::vector<CheckResult> results =
        check_tables(given, file.tables, monitor, std::chrono::milliseconds(std::llround(seconds_ * 1000)));
    output_.deliver(out, [&](std::ostream& to) {
      if (output_.format() == "json")
        write_json(to, given, file, results);
      else
        write_text(to, given, file, results);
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
