#include "app/figure/pages/table.hpp"

#include <map>

#include <fmt/format.h>

#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

/// A formula without its braces: V_{k} as V_k.
std::string plain(std::string formula) {
  std::erase_if(formula, [](char letter) { return letter == '{' || letter == '}'; });
  return formula;
}

std::string name_of(const Panel& panel) {
  return (panel.lane ? fmt::format("{}: ", lane_letter(*panel.lane)) : "") +
         plain(info(panel.view).symbol(panel.moment));
}

/// What the panel shows in one cell.
Table::Row entries_of(const Panel& panel, State state, ArrowMode mode) {
  const Model& model = panel.moment.model();
  const View& view = info(panel.view);
  if (!model.is_state(state)) return {{}};
  Table::Row entries;
  if (view.per_action) {
    const ActionValues numbers = view.per_action(panel.moment, state);
    for (const Action action : model.actions()) entries.push_back({panel.text(numbers[action]), numbers[action]});
  } else if (view.scaling == Scaling::none) {
    std::string& arrows = entries.emplace_back().text;
    const Arrows shown = panel.moment.arrows(state, mode);
    if (shown.undecided) arrows = "undecided";
    for (const Action action : shown.actions) arrows += action_arrows[action];
  } else {
    const double number = view.number(panel.moment, state);
    entries.push_back({panel.text(number), number});
  }
  return entries;
}

std::string title_of(const std::vector<Panel>& panels) {
  const Panel& first = panels.front();
  std::string title = first.moment.world().title;
  if (first.lane) {
    for (const Panel& panel : panels)
      title += fmt::format("{}{}: {}, {}", title.empty() ? "" : "; ", lane_letter(panel.lane.value_or(0)), panel.name,
                           panel.moment.when());
    return title;
  }
  title += title.empty() ? "" : ": ";
  if (panels.size() == 1) title += name_of(first) + " ";
  if (first.view != ViewId::reward || panels.size() > 1) title += first.moment.when();
  return title;
}

}  // namespace

Table table_of(std::vector<Panel> panels, ArrowMode arrows) {
  const std::shared_ptr<const Model> model = panels.front().moment.problem->model;
  Table table{.title = title_of(panels)};
  if (panels.size() == 1 && !info(panels.front().view).per_action) {
    table.row_count = model->map().rows();
    table.row = [panel = panels.front(), model, arrows](std::size_t row) {
      Table::Row entries;
      for (int column = 0; column < model->map().columns(); ++column)
        entries.push_back(entries_of(panel, model->map().state({static_cast<int>(row), column}), arrows).front());
      return entries;
    };
    return table;
  }
  table.headings = {"row", "column"};
  for (const Panel& panel : panels) {
    if (!info(panel.view).per_action) {
      table.headings.push_back(name_of(panel));
      continue;
    }
    for (const Action action : model->actions())
      table.headings.push_back((panels.size() > 1 ? name_of(panel) + " " : "") + std::string(action_names[action]));
  }
  std::vector<State> states = model->states();
  table.row_count = states.size();
  table.row = [panels = std::move(panels), states = std::move(states), model, arrows](std::size_t index) {
    const Cell cell = model->map().cell(states[index]);
    Table::Row entries = {{std::to_string(cell.row), cell.row}, {std::to_string(cell.column), cell.column}};
    for (const Panel& panel : panels)
      std::ranges::move(entries_of(panel, states[index], arrows), std::back_inserter(entries));
    return entries;
  };
  return table;
}

Table table_of(const Chart& chart) {
  Table table{.headings = {plain(chart.x.title)}};
  std::map<double, Table::Row> by_x;
  const auto entry = [](double number) { return Table::Entry{rounded(number, 5), number}; };
  const auto add_column = [&](const Series& series, std::string heading, const auto& number_at) {
    for (std::size_t i = 0; i < series.points.size(); ++i) {
      Table::Row& row = by_x[series.points[i].x];
      row.resize(table.headings.size() + 1);
      row.front() = entry(series.points[i].x);
      row.back() = entry(number_at(i));
    }
    table.headings.push_back(std::move(heading));
  };
  for (const Series& series : chart.series) {
    const std::string name = plain(series.name.empty() ? chart.y.title : series.name);
    add_column(series, name, [&](std::size_t i) { return series.points[i].y; });
    if (!series.band.empty()) add_column(series, name + " ±", [&](std::size_t i) { return series.band[i]; });
  }
  std::vector<Table::Row> rows;
  for (auto& [x, row] : by_x) rows.emplace_back(std::move(row)).resize(table.headings.size());
  table.row_count = rows.size();
  table.row = [rows = std::move(rows)](std::size_t index) { return rows[index]; };
  return table;
}

}  // namespace gridsweep
