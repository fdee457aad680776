// The pages of the card below the sliders. A new one takes a file of its own and a row in detail_card.cpp.
#pragma once

#include "app/figure/text/words.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {

/// What a page is given.
struct DetailPage {
  Ui& ui;
  const Panel& panel;
  /// The card's heading, less the list of pages. The page writes its own title there.
  Box heading;
  Box body;
  Pointing& pointing;

  void title(std::string_view text);
  /// A paragraph at the top of what is left of the body.
  void say(std::string_view text);
  /// Whether to draw the newest result of the work. One from a moment ago serves during a drag, if it `fits` the
  /// page's words. Otherwise the page says that it is working, or why it cannot.
  bool has_answer(const auto& work, bool fits) {
    const std::string error = work.is_busy() ? "" : work.error();
    if (!fits || !error.empty()) say(error.empty() ? "Working…" : as_sentence(error));
    return fits && error.empty();
  }
  /// The spot under the mouse among those drawn since the last scroll began. Its cell lights up on the grid.
  std::optional<Spot> light_spot() const;
};

void backup_page(DetailPage& page);
void system_page(DetailPage& page);
void rounds_page(DetailPage& page);
void response_page(DetailPage& page);
void gallery_page(DetailPage& page);
void phase_page(DetailPage& page);
void rollouts_page(DetailPage& page);
void learning_page(DetailPage& page);
void check_page(DetailPage& page);

}  // namespace gridsweep
