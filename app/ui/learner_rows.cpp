// The sliders of a lane that learns.
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {

void learner_rows(Ui& ui, Box& space) {
  Workspace& workspace = ui.workspace;
  const Lane lane = workspace.lane();
  const LearnSettings usual;
  const LearnSettings now = lane.learning.value_or(usual);
  const auto change = [&](auto member, auto value, std::string_view gesture) {
    LearnSettings changed = now;
    changed.*member = value;
    workspace.adjust_lane([&](Lane& any) { any.learning.emplace(changed); }, gesture);
  };
  const auto rate = [&](const char* label, const char* help, double LearnSettings::* member) {
    if (const auto value =
            slider(ui, space, {label, help, {SliderScale::Kind::probability}, now.*member, usual.*member}))
      change(member, *value, label);
  };
  const bool explores = info(now.method).keeps_q;
  const bool takes_the_mean = now.method == LearnMethod::monte_carlo && now.alpha_decays;
  if (!takes_the_mean) rate("Step size α", "How far an update moves towards its target", &LearnSettings::alpha);
  if (explores) rate("Exploration ε", "The chance of acting at random", &LearnSettings::epsilon);
  if (now.method == LearnMethod::actor_critic)
    rate("Actor's step", "How far a preference moves with the TD error; while α decays, with one of the usual size",
         &LearnSettings::actor_alpha);

  const Slider episodes = {"Episodes",
                           "The length of the run",
                           {SliderScale::Kind::count, most_episodes},
                           static_cast<double>(lane.episodes),
                           static_cast<double>(Lane().episodes),
                           1,
                           most_episodes};
  if (const auto value = slider(ui, space, episodes))
    workspace.adjust_lane([&](Lane& any) { any.episodes = std::llround(*value); }, "episodes");

  std::optional<Box> row = optional_row(ui, space, "Decay");
  if (!row) return;
  *row = row->inset(0, 3 * ui.unit);
  const auto seed =
      number_field(ui, row->cut_right(80 * ui.unit, 8 * ui.unit), "Seed", std::to_string(lane.settings.seed), 0, 1e15);
  if (seed) workspace.adjust_lane([&](Lane& any) { any.settings.seed = std::llround(*seed); });
  if (button(ui, row->cut_left(44 * ui.unit, 4 * ui.unit), "α",
             "Makes α shrink with each entry's updates, so that the values settle",
             {.is_on = now.alpha_decays, .name = "Decay α"}))
    change(&LearnSettings::alpha_decays, !now.alpha_decays, "");
  if (explores && button(ui, row->cut_left(44 * ui.unit), "ε", "Makes ε shrink from episode to episode",
                         {.is_on = now.epsilon_decays, .name = "Decay ε"}))
    change(&LearnSettings::epsilon_decays, !now.epsilon_decays, "");
  ui.pen.label("Seed", *row, ui.pen.font(17), ui.theme.text, Align::right);
}

}  // namespace gridsweep
