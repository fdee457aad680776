#include "app/document/explore/checker.hpp"

#include <algorithm>

#include "app/document/tasks/memory_budget.hpp"
#include "core/io/npy.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

/// Per cell, from the peak on a map of 512×512.
constexpr double bytes_to_check = 200;

/// The table as it would be if it had been printed in the plain way.
ValueTable reread(const ValueTable& table, const Model& model, const Reading& reading) {
  const std::optional<TableView> flipped = TableView::make(table, model, reading.flip);
  if (!flipped) return table;
  const TableView view = flipped->printed(reading);
  std::vector<TableEntry> entries(model.size());
  for (const State state : model.states()) {
    if (model.role(state) == Role::terminal && reading.terminals != Reading::Terminals::value) continue;
    entries[state] = view.at(state);
    if (reading.truncated) entries[state].rounding *= 2;
  }
  return {model.map().rows(), model.map().columns(), std::move(entries)};
}

/// Residuals that the table's rounding accounts for stay pale.
Shades shades_of(const CheckResult& result, const Model& model) {
  double reach = 1e-9;
  for (const State state : model.states())
    if (std::isfinite(result.residuals[state]))
      reach = std::max({reach, std::abs(result.residuals[state]), 20 * result.given[state].rounding});
  const ColourScale scale = {-reach, reach};
  std::vector<std::uint8_t> shades(model.size(), shade::wall);
  for (const State state : model.states())
    shades[state] = result.given[state].is_blank() ? shade::blank : scale.shade_of(result.residuals[state]);
  return {model.map().rows(), model.map().columns(), std::move(shades)};
}

CheckReport make_report(const CheckRequest& request, const Monitor& monitor) {
  try {
    require_memory("checking a table", request.scenario.world, bytes_to_check);
    const Model model(request.scenario.world);
    TableFile file = parse_value_tables(*request.text, model, request.name);
    for (PrintedTable& table : file.tables)
      for (Layout& layout : table.layouts)
        for (const Reading& reading : request.readings) layout.values = reread(layout.values, model, reading);
    std::vector<CheckResult> results = check_tables(request.scenario, file.tables, monitor);
    CheckReport report{.table = std::min(request.table.value_or(deciding_table(results)), results.size() - 1),
                       .passed_over = file.passed_over.empty() ? "" : file.passed_over_note()};
    for (std::size_t i = 0; i < results.size(); ++i)
      report.tables.emplace_back(file.tables[i].line, results[i].verdict);
    report.result = std::move(results[report.table]);
    report.panel.moment = {.problem = report.result.bellman.problem,
                           .truth = std::make_shared<const Solution>(Solution{report.result.filled})};
    colour_panels({&report.panel, 1});
    report.residual_shades = shades_of(report.result, model);
    return report;
  } catch (const InputError& error) {
    return {.problem = error.what()};
  }
}

}  // namespace

Checker::Checker(Workspace& workspace)
    : workspace_(workspace),
      reports_([](const CheckRequest& request, const Monitor& monitor,
                  const auto& publish) { publish(make_report(request, monitor)); },
               [this] { workspace_.host.wake(); }) {}

void Checker::show() {
  workspace_.viewpoint.detail = Detail::check;
  workspace_.tool = Tool::select;
}

bool Checker::is_showing() const {
  return workspace_.viewpoint.detail == Detail::check && workspace_.tool != Tool::edit;
}

void Checker::take_text(std::string text, std::string name) {
  show();
  if (trimmed(text).empty()) throw InputError("There is no text to check. Copy a table of values first.");
  request_ = {std::make_shared<const std::string>(std::move(text)), std::move(name)};
  workspace_.viewpoint.selected.reset();
}

void Checker::take_file(const std::filesystem::path& path) {
  workspace_.files.in_background([this, path](const Monitor&) {
    return [this, path, text = read_text_or_npy(path)] { take_text(text, file_name(path)); };
  });
}

void Checker::request_work() {
  if (!is_showing() || !has_table()) {
    reports_.cancel();
    return;
  }
  if (workspace_.is_current() && workspace_.shown()->is_final) {
    const Moment& moment = *workspace_.moment();
    request_.scenario = {moment.world(), moment.problem->settings,
                         moment.solver ? std::optional(moment.solver->sweeps()) : std::nullopt};
    reports_.request(request_);
  }
  shown_ = reports_.newest();
}

bool Checker::can_apply(const Diagnosis& diagnosis) {
  const Scenario& scenario = diagnosis.scenario;
  SweepRules rules = scenario.rules;
  if (scenario.evaluates()) rules.offered = Offered::all;
  return rules == SweepRules() &&
         std::ranges::any_of(diagnosis.causes, [](const Cause& cause) { return cause.kind != Cause::Kind::threshold; });
}

void Checker::apply(const Diagnosis& diagnosis) {
  constexpr std::string_view gesture = "explanation";
  const Scenario wanted = in_settings(diagnosis.scenario);
  if (shown_) request_.table = shown_->table;
  Document& document = workspace_.document;
  const std::size_t lane = workspace_.lane_index();

  // What the sliders can do is left to them, which on a preset is not unsaved work.
  Study slid = document.study();
  for (const Parameter& parameter : free_parameters(wanted.world))
    if (parameter.get(wanted.world) != parameter.get(slid.world_of(lane)))
      slid.set(lane, parameter, parameter.get(wanted.world));
  if (slid.world_of(lane) == wanted.world) {
    document.adjust([&](Study& study) { study = slid; }, gesture);
  } else {
    document.edit(wanted.world, gesture);
    workspace_.adjust_lane([](Lane& changed) { changed = {}; }, gesture);
  }
  workspace_.adjust_lane([&](Lane& changed) { changed.settings = wanted.settings; }, gesture);

  const Study alone = {wanted.world, {workspace_.lane()}};
  Position position = wanted.sweep ? Position(position_of_sweep(alone, *wanted.sweep)) : Position();
  std::vector<Reading> readings = request_.readings;
  if (diagnosis.reading != Reading()) readings.push_back(diagnosis.reading);
  document.change_outside(
      [this, position, readings, text = std::weak_ptr(request_.text)]() mutable {
        workspace_.go_to(std::exchange(position, workspace_.viewpoint.position));
        if (text.lock() == request_.text) readings.swap(request_.readings);
      },
      gesture);
  document.end_gesture();
}

}  // namespace gridsweep
