// The editor's card.
#include "app/ui/details.hpp"
#include "app/ui/widgets.hpp"

namespace gridsweep {

void editor_panel(Ui& ui, const Box& box) {
  card(ui, box);
}

void edit_grid(Ui&, const Touch&, const GridFrame&) {}

void check_page(DetailPage& page) {
  page.title("Check my numbers");
}

}  // namespace gridsweep
