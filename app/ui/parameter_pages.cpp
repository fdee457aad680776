// The pages on what a parameter does: response curves, the gallery and the phase map.
#include "app/document/explore/parameter_sliders.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/details.hpp"
#include "app/ui/parameter_controls.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

/// Writes the title, and gives what the page is to ask. Empty, and says why, where the page cannot be shown.
std::optional<ParameterQuestion> begin_page(DetailPage& page, std::string_view title, std::size_t parameter_count) {
  page.title(title);
  const Workspace& workspace = page.ui.workspace;
  if (workspace.lane().maps_rewards()) {
    page.say("This page varies the world's own rewards. Reset their scale and shift to see it.");
    return {};
  }
  ParameterQuestion question{.world = workspace.document.study().sliders_of(workspace.lane_index()),
                             .lane = workspace.lane_index()};
  while (question.sliders.size() < parameter_count)
    question.sliders.push_back(chosen_parameter(workspace, question.sliders.size()));
  return question;
}

/// Null, and says so, until there is an answer. One for another map would be wrong to show meanwhile.
template <class Result>
auto answer_to(DetailPage& page, const ParameterQuestion& question, Latest<ParameterQuestion, Result>& work) {
  auto entry = work.request(question.levelled());
  const bool fits = entry && entry->key->sliders == question.sliders && entry->key->cell == question.cell &&
                    entry->key->world.map == question.world.map && entry->key->relative == question.relative &&
                    entry->key->lane == question.lane;
  if (!page.has_answer(work, fits)) entry.reset();
  return entry;
}

std::optional<State> acting_selection(const Workspace& workspace, const World& world) {
  const std::optional<State> state = selected_state(workspace.viewpoint, world);
  return state && Model(world).role(*state) == Role::acts ? state : std::nullopt;
}

/// Axes are spaced as sliders are, so a drag along one rounds as a slider does.
void turn_along(Workspace& workspace, const SliderParameter& varied, double share) {
  set_parameter(workspace, varied.parameter, varied.scale.round_value_at(share), "chart drag");
}

}  // namespace

void response_page(DetailPage& page) {
  Ui& ui = page.ui;
  Workspace& workspace = ui.workspace;
  std::optional<ParameterQuestion> question = begin_page(page, "Where the actions cross", 1);
  if (!question) return;
  question->cell = acting_selection(workspace, question->world);
  if (!question->cell) {
    page.say("Click a cell with an arrow, to see each action's value against a parameter.");
    return;
  }
  bool& relative = workspace.viewpoint.relative;
  Box row = page.body.cut_top(32 * ui.unit, 8 * ui.unit);
  if (button(ui, row.cut_right(100 * ui.unit, 6 * ui.unit), "Q − V*",
             "Takes V* off every curve, so that the crossings stand out", {.is_on = relative}))
    relative = !relative;
  ui.pen.label("Cell " + cell_label(question->world, *question->cell), row.cut_left(0.4 * row.width), ui.pen.font(17),
               ui.theme.text);
  parameter_menu(ui, row, "Vary", 0);
  question->relative = relative;

  const auto result = answer_to(page, *question, workspace.explorer.response);
  if (!result) return;
  const SliderParameter& varied = question->sliders.front();
  Chart chart = *result;
  chart.now = varied.parameter.get(question->world);
  const Box plot = draw_chart(ui.pen, chart, page.body.cut_top(std::min(page.body.height, page.body.width)));
  if (const Touch touch = ui.touch("Curves", plot, "Drag to move the slider. Dashed lines are breakpoints.");
      touch.held)
    turn_along(workspace, varied, (touch.mouse.x - plot.x) / std::max(plot.width, 1.0));
}

void gallery_page(DetailPage& page) {
  Ui& ui = page.ui;
  Workspace& workspace = ui.workspace;
  const World& world = workspace.document.study().world;
  const std::optional<State> cell = workspace.ticks_for_one_cell ? acting_selection(workspace, world) : std::nullopt;
  std::optional<ParameterQuestion> question =
      begin_page(page, cell ? "Changes in cell " + cell_label(world, *cell) : "Every optimal policy", 1);
  if (!question) return;
  if (!fits_a_gallery(question->world)) {
    page.say("The pictures would be too small to read. The gallery takes worlds of up to 1,024 cells.");
    return;
  }
  parameter_menu(ui, page.body.cut_top(32 * ui.unit, 8 * ui.unit), "Vary", 0);
  question->cell = cell;
  const auto gallery = answer_to(page, *question, workspace.explorer.gallery);
  if (!gallery) return;
  const SliderParameter& varied = question->sliders.front();
  ui.scroll("Gallery", page.body, [&](Box& space) {
    const std::vector<Box> boxes = draw_gallery(ui.pen, *gallery, space, varied.parameter.get(question->world));
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      if (!ui.touch("Policy " + std::to_string(index + 1), boxes[index], "Click to move the slider into this interval")
               .clicked)
        continue;
      const Gallery::Picture& picture = gallery->pictures[index];
      const double middle =
          varied.scale.value_at((varied.scale.share_of(picture.from) + varied.scale.share_of(picture.to)) / 2);
      set_parameter(workspace, varied.parameter, round_number_past(middle, picture.to));
    }
  });
}

void phase_page(DetailPage& page) {
  Ui& ui = page.ui;
  Workspace& workspace = ui.workspace;
  std::optional<ParameterQuestion> question = begin_page(page, "Two parameters at once", 2);
  if (!question) return;
  Box row = page.body.cut_top(32 * ui.unit, 4 * ui.unit);
  const double third = (row.width - 12 * ui.unit) / 3;
  parameter_menu(ui, row.cut_left(third, 6 * ui.unit), "Vary", 0);
  parameter_menu(ui, row.cut_left(third, 6 * ui.unit), "Against", 1);
  PhaseColouring& colouring = workspace.viewpoint.colouring;
  choice_menu(ui, row, "Colour", "What the colours stand for. Select a cell to start from it.",
              {{"by route", "One colour for each way that an episode goes"},
               {"by policy", "One colour for each optimal policy"},
               {"by V*(start)", "The value of the start"}},
              static_cast<std::size_t>(colouring),
              [&](std::size_t index) { colouring = static_cast<PhaseColouring>(index); });
  question->colouring = colouring;
  question->cell = acting_selection(workspace, question->world);

  const auto picture = answer_to(page, *question, workspace.explorer.phases);
  if (!picture) return;
  if (picture->map.pixels.empty()) {
    page.say("A phase map needs a cell with a choice of actions.");
    return;
  }
  const std::vector<SliderParameter>& sliders = question->sliders;
  const Box plot =
      draw_phase_map(ui.pen, *picture, page.body.cut_top(std::min(page.body.height, 1.2 * page.body.width)),
                     Point{sliders[0].parameter.get(question->world), sliders[1].parameter.get(question->world)});
  const Touch touch = ui.touch("Phases", plot, "Point to preview a policy on the grid. Drag to move both sliders.");
  const Point share = {(touch.mouse.x - plot.x) / std::max(plot.width, 1.0),
                       (plot.bottom() - touch.mouse.y) / std::max(plot.height, 1.0)};
  if (touch.held) {
    turn_along(workspace, sliders[0], share.x);
    turn_along(workspace, sliders[1], share.y);
  } else if (touch.hovered) {
    page.pointing.preview = picture->map.policies[picture->at(share).policy];
  }
}

}  // namespace gridsweep
