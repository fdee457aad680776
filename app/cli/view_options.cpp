#include "app/cli/view_options.hpp"

#include "app/cli/cell_names.hpp"
#include "core/io/text.hpp"

namespace gridsweep {

void ViewOptions::add_to(Flags& flags) {
  using Text = const std::string&;
  flags.push_back({"--view", "NAME", listed(names_in(views())), [this](Text text) {
                     view_ = lower_case(text).starts_with("value")
                                 ? ViewId::value
                                 : static_cast<ViewId>(one_of(text, names_in(views())));
                   }});
  flags.push_back({"--arrows", "NAME", listed(arrow_mode_names),
                   [this](Text text) { arrows_ = static_cast<ArrowMode>(one_of(text, arrow_mode_names)); }});
  flags.push_back({"--select", "ROW,COLUMN", "The cell to explain", [this](Text text) { selected_ = text; }});
  flags.push_back({"--detail", "NAME", listed(detail_names),
                   [this](Text text) { detail_ = static_cast<Detail>(one_of(text, detail_names)); }});
  flags.push_back({"--dark", "", "Use the dark theme", [this](Text) { is_dark_ = true; }});
}

Viewpoint ViewOptions::viewpoint(const Study& study, std::optional<std::int64_t> sweeps) const {
  const Settings& settings = study.lanes.front().settings;
  Viewpoint viewpoint{
      .view = view_,
      .arrows = arrows_.value_or(ArrowMode::policy),
      .selected = selected_ ? cell_named("--select", *selected_, study.world.map) : only_choice(study.world),
      .detail = detail_.value_or(selected_ ? Detail::backup : usual_detail(settings.method))};
  if (sweeps) viewpoint.position = position_of_sweep(study, *sweeps);
  return viewpoint;
}

}  // namespace gridsweep
