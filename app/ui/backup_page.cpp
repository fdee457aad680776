// The inspector, or while no cell is selected, a few words on the world.
#include <fmt/format.h>

#include "app/document/state/presets.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/details.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

void about_world(DetailPage& page) {
  Ui& ui = page.ui;
  const World& world = page.panel.moment.world();
  page.title("This world");
  ui.scroll("About", page.body, [&](Box& space) {
    const auto say = [&](std::string_view text, double size, Colour colour) {
      if (text.empty()) return;
      ui.pen.paragraph(text, space, ui.pen.font(size), colour);
      space.cut_top(12 * ui.unit);
    };
    say(world.description, 19, ui.theme.text);
    say(std::string(convention_words(world)) + ".", 16, ui.theme.muted);
    say(world.source, 16, ui.theme.muted);
    say("Click a cell to see why it has its value.\nPress → to watch the values form.", 16, ui.theme.accent);
  });
}

/// Taken from the explanation itself, since in the middle of a sweep the cells are not all at the same one.
std::string tense_words(const Moment& moment, State state, Tense tense) {
  const Display& display = moment.world().display;
  const std::optional<Explanation> shown = explain(moment, state, tense);
  if (!shown) return "Last backup";
  if (shown->is_improvement) return "How the arrow was chosen";
  if (tense == Tense::last) return "How " + v_symbol(display, shown->to) + " was made";
  return shown->is_of_the_method() ? "Next backup, from " + v_symbol(display, shown->from) : "One step ahead";
}

/// The two can disagree: the number came from the sweep before, and the arrows look one step on from this one.
void tense_switch(Ui& ui, Box& space, const Moment& moment, State state) {
  Tense& tense = ui.workspace.viewpoint.tense;
  Box row = space.cut_top(32 * ui.unit, 2 * ui.unit);
  const auto choice = [&](const Box& box, Tense which, const std::string& label, const char* name, const char* help) {
    if (button(ui, box, "", help, {.is_on = tense == which, .name = name})) tense = which;
    typeset(ui.pen, label, box.centre(), ui.pen.font(16), tense == which ? ink_on(ui.theme.accent) : ui.theme.text,
            Align::centre, box.width - 12 * ui.unit);
  };
  choice(row.cut_left(row.width / 2 - 2 * ui.unit, 4 * ui.unit), Tense::last, tense_words(moment, state, Tense::last),
         "Last backup", "The backup that gave the number on the grid");
  choice(row, Tense::next, tense_words(moment, state, Tense::next), "Next backup",
         "One step ahead on the numbers on the grid, which is what greedy arrows show");
}

/// A learner backs up the cell that it has just left, whichever one is selected.
void sample_page(DetailPage& page) {
  const std::optional<Explanation> explanation = explain_sample(page.panel.moment);
  page.title(explanation ? "Latest update: cell " + cell_label(page.panel.moment.world(), explanation->backup.state)
                         : "No update yet");
  if (!explanation) {
    const bool waits = page.panel.moment.learner->problem().settings.method == LearnMethod::monte_carlo;
    page.say(waits ? "Monte Carlo updates when an episode is over." : "Step forward to let the agent act.");
    return;
  }
  page.ui.scroll("Backup", page.body, [&](Box& space) {
    draw_explanation(page.ui.pen, page.panel, *explanation, explanation->focus({}), space);
    page.light_spot();
  });
}

}  // namespace

void backup_page(DetailPage& page) {
  Ui& ui = page.ui;
  Viewpoint& viewpoint = ui.workspace.viewpoint;
  const Moment& moment = page.panel.moment;
  if (moment.learner) {
    sample_page(page);
    return;
  }
  const std::optional<State> state = selected_state(viewpoint, moment.world());
  if (!state || !moment.model().is_state(*state)) {
    about_world(page);
    return;
  }
  page.title("Backup of cell " + cell_label(moment.world(), *state));
  if (viewpoint.veil.hides_value(*state)) {
    page.say("Hidden. Click the cell to reveal it.");
    return;
  }
  if (moment.solver) tense_switch(ui, page.body, moment, *state);
  const std::optional<Explanation> explanation = explain(moment, *state, viewpoint.tense);
  if (!explanation) {
    const char* words = moment.solver->passes() <= 1
                            ? "This is the cell's starting value. Step forward, or look at the next backup."
                            : "The last sweep did not back up this cell.";
    if (ui.workspace.is_current()) page.say(words);
    return;
  }

  const Action focus = explanation->focus(viewpoint.action);
  page.pointing.action = focus;
  ui.scroll("Backup", page.body, [&](Box& space) {
    const Box top = space;
    draw_explanation(ui.pen, page.panel, *explanation, focus, space);
    const std::optional<Spot> spot = page.light_spot();
    for (const Spot& any : std::vector(ui.pen.spots))
      if (any.action && !any.state) ui.note(fmt::format("Action {}", action_names[*any.action]), any.box);
    const Box whole = {top.x, top.y, top.width, space.y - top.y - 4};
    const Touch touch = spot && !spot->state ? ui.touch("Explanation", whole, "Click for this action's arithmetic")
                                             : ui.touch_picture("Explanation", whole);
    if (touch.clicked && spot && spot->action) viewpoint.action = spot->action;
  });
}

}  // namespace gridsweep
