// The card below the sliders.
#include "app/document/state/details.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/details.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {
namespace {

/// In the order of `Detail`.
constexpr std::array pages = {backup_page, system_page,   rounds_page,   response_page, gallery_page,
                              phase_page,  rollouts_page, learning_page, check_page};
static_assert(pages.size() == details.size());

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
  if (!shown || !workspace.failure().empty()) return;
  const Moment& moment = *workspace.moment();
  // Another panel's colours serve where this lane has none of its own.
  Panel panel = *std::ranges::min_element(shown->panels, {},
                                          [](const Panel& any) { return info(any.view).scaling != Scaling::run; });
  panel.moment = moment;

  const DetailInfo* current = details.data();
  for (const DetailInfo& page : details)
    if (page.id == workspace.viewpoint.detail && page.applies(moment)) current = &page;
  Box heading = body.cut_top(34 * ui.unit, 4 * ui.unit);
  dropdown(ui, heading.cut_right(button_width(ui, current->title) + 10 * ui.unit, 8 * ui.unit), "Detail",
           current->title, "What this card shows", [&] {
             MenuItems items;
             for (const DetailInfo& page : details) {
               if (page.applies(moment))
                 items.push_back({.label = page.title,
                                  .run = [&] { workspace.viewpoint.detail = page.id; },
                                  .is_on = &page == current,
                                  .detail = page.help});
             }
             return items;
           });
  // Every page but the returns of all learners is about one lane.
  if (const std::size_t lane = workspace.lane_index(); shown->moments.size() > 1 && current->id != Detail::learning)
    ui.pen.pill(lane_letter(lane), heading.cut_left(26 * ui.unit, 6 * ui.unit).centre(), ui.pen.font(14, true),
                ui.theme.series[lane]);
  DetailPage page{ui, panel, heading, body, pointing};
  pages[static_cast<std::size_t>(current->id)](page);
}

}  // namespace gridsweep
