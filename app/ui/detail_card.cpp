// The card below the sliders, and its table of pages.
#include "app/ui/details.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

struct PageInfo {
  Detail id;
  const char* name;
  const char* help;
  void (*draw)(DetailPage&);
  bool (*applies)(const Moment&) = [](const Moment&) { return true; };
};

constexpr std::array pages = {
    PageInfo{Detail::backup, "Backup", "Why the selected cell has its value", backup_page},
    PageInfo{Detail::system, "Linear system", "A policy's equations, all at once", system_page,
             [](const Moment& moment) { return !moment.learner && moment.problem->evaluated_policy(); }},
    PageInfo{Detail::rounds, "Rounds", "Evaluation and improvement, in turn", rounds_page,
             [](const Moment& moment) { return moment.problem->settings.method == MethodId::policy_iteration; }},
    PageInfo{Detail::learning, "Learning", "The return per episode, over many seeds", learning_page,
             [](const Moment& moment) { return moment.learner != nullptr; }},
    PageInfo{Detail::rollouts, "Rollouts", "Episodes that follow the arrows, and their returns", rollouts_page},
    PageInfo{Detail::response, "Curves", "A cell's V* and Q against a parameter", response_page},
    PageInfo{Detail::gallery, "Gallery", "Every optimal policy along a parameter", gallery_page},
    PageInfo{Detail::phases, "Phase map", "The optimal policy over two parameters", phase_page},
    PageInfo{Detail::check, "Check", "Why a table of yours differs from these values", check_page},
};

}  // namespace

void DetailPage::title(std::string_view text) {
  squeezed_label(ui, text, heading, ui.pen.font(18, true), ui.theme.text);
}

void DetailPage::say(std::string_view text) {
  body.cut_top(4 * ui.unit);
  ui.pen.paragraph(text, body, ui.pen.font(16), ui.theme.muted);
  body.cut_top(6 * ui.unit);
}

std::optional<Spot> DetailPage::light_spot() const {
  const std::optional<Point> mouse = ui.mouse();
  for (const Spot& spot : ui.pen.spots) {
    if (!mouse || !spot.box.contains(*mouse)) continue;
    if (spot.state) ui.pen.fill(spot.box.inset(-2 * ui.unit, 0), rgb(0xffc400).faded(0.2), 5 * ui.unit);
    pointing.lit = spot.state;
    return spot;
  }
  return {};
}

void detail_card(Ui& ui, const Box& box, Pointing& pointing) {
  Workspace& workspace = ui.workspace;
  Box body = card(ui, box);
  const Workspace::Shown shown = workspace.shown();
  if (!shown) return;
  const Moment& moment = *workspace.moment();
  // Another panel's colours serve where this lane has none of its own.
  Panel panel = *std::ranges::min_element(shown->panels, {},
                                          [](const Panel& any) { return info(any.view).scaling != Scaling::run; });
  panel.moment = moment;

  const PageInfo* current = pages.data();
  for (const PageInfo& page : pages)
    if (page.id == workspace.viewpoint.detail && page.applies(moment)) current = &page;
  Box heading = body.cut_top(34 * ui.unit, 4 * ui.unit);
  dropdown(ui, heading.cut_right(button_width(ui, current->name) + 10 * ui.unit, 8 * ui.unit), "Detail", current->name,
           "What this card shows", [&] {
             MenuItems items;
             for (const PageInfo& page : pages) {
               if (page.applies(moment))
                 items.push_back({.label = page.name,
                                  .run = [&] { workspace.viewpoint.detail = page.id; },
                                  .is_on = &page == current,
                                  .detail = page.help});
             }
             return items;
           });
  DetailPage page{ui, panel, heading, body, pointing};
  current->draw(page);
}

}  // namespace gridsweep
