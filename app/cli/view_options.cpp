#include "app/cli/view_options.hpp"

#include <fmt/format.h>

#include "core/io/input_error.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

std::vector<std::string_view> view_names() {
  std::vector<std::string_view> names;
  for (const View& view : views()) names.push_back(view.name);
  return names;
}

}  // namespace

Cell cell_in(const std::string& text) {
  std::string bare = text;
  std::erase_if(bare, [](char letter) { return letter == '[' || letter == ']' || letter == ' '; });
  const std::size_t comma = bare.find(',');
  if (comma == std::string::npos)
    throw InputError(fmt::format("{} is not a cell; write it as row,column", in_quotes(text)));
  const auto index = [](const std::string& part) { return static_cast<int>(whole_number_in(part, 0, max_side - 1)); };
  return {index(bare.substr(0, comma)), index(bare.substr(comma + 1))};
}

void ViewOptions::add_to(Flags& flags) {
  using Text = const std::string&;
  flags.push_back({"--view", "NAME", listed(view_names()), [this](Text text) {
                     view_ = lower_case(text).starts_with("value") ? ViewId::value
                                                                   : static_cast<ViewId>(one_of(text, view_names()));
                   }});
  flags.push_back({"--arrows", "NAME", listed(arrow_mode_names),
                   [this](Text text) { arrows_ = static_cast<ArrowMode>(one_of(text, arrow_mode_names)); }});
  flags.push_back({"--select", "ROW,COLUMN", "The cell to explain", [this](Text text) { selected_ = cell_in(text); }});
  flags.push_back({"--detail", "NAME", listed(detail_names),
                   [this](Text text) { detail_ = static_cast<Detail>(one_of(text, detail_names)); }});
  flags.push_back({"--dark", "", "Use the dark theme", [this](Text) { is_dark_ = true; }});
}

Viewpoint ViewOptions::viewpoint(const Study& study, std::optional<std::int64_t> sweeps) const {
  const Grid<KindId>& map = study.world.map;
  if (selected_ && !map.contains(*selected_))
    throw InputError(fmt::format("--select: [{}, {}] is outside the map of {} and {}", selected_->row,
                                 selected_->column, counted(map.rows(), "row"), counted(map.columns(), "column")));
  const Settings& settings = study.lanes.front().settings;
  Viewpoint viewpoint{.view = view_,
                      .arrows = arrows_.value_or(ArrowMode::policy),
                      .selected = selected_ ? selected_ : only_choice(study.world),
                      .detail = detail_.value_or(selected_ ? Detail::backup : usual_detail(settings.method))};
  if (sweeps) viewpoint.position = position_of_sweep(study, *sweeps);
  return viewpoint;
}

}  // namespace gridsweep
