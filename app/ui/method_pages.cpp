// The pages that picture a whole method: the linear system, and the rounds of policy iteration.
#include <fmt/format.h>

#include "app/figure/charts/rounds.hpp"
#include "app/figure/explain/linear_system.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/details.hpp"

namespace gridsweep {
namespace {

std::string iterated_against_direct(const Workspace& workspace, const Moment& moment) {
  const Traces* traces = workspace.traces();
  const std::size_t lane = workspace.lane_index();
  if (moment.solver && moment.solver->phase() == Phase::sweep &&
      moment.problem->settings.method != MethodId::linear_solve)
    return fmt::format("After {}, iteration is {} from the direct answer.", count_of(moment.solver->sweeps(), "sweep"),
                       rounded(moment.error));
  if (!traces || lane >= traces->lanes.size()) return {};
  const Trace run = traces->iterated[lane].value_or(traces->lanes[lane]);
  if (run.ending == Ending::diverges) return "The matrix is singular: this policy may never end.";
  return fmt::format("Iteration takes {} to come within {} of the direct answer.", count_of(run.last_pass, "sweep"),
                     rounded(run.last_error, 2));
}

}  // namespace

void system_page(DetailPage& page) {
  Ui& ui = page.ui;
  const Moment& moment = page.panel.moment;
  page.title("The policy's equations");
  if (!moment.truth) return;
  ui.scroll("System", page.body, [&](Box& space) {
    ui.pen.paragraph(iterated_against_direct(ui.workspace, moment), space, ui.pen.font(15), ui.theme.muted);
    draw_linear_system(ui.pen, moment.model(), *moment.problem->policy, moment.truth->values, space);
    page.light_spot();
  });
}

void rounds_page(DetailPage& page) {
  Ui& ui = page.ui;
  page.title("Generalised policy iteration");
  const Traces* traces = ui.workspace.traces();
  if (!traces || ui.workspace.lane_index() >= traces->lanes.size()) return;
  const Box box = page.body.cut_top(std::min(page.body.height, 0.62 * page.body.width));
  const Trace& trace = traces->lanes[ui.workspace.lane_index()];
  draw_rounds(ui.pen, page.panel.moment, trace.ending == Ending::none ? std::nullopt : std::optional(trace.last_pass),
              box);
}

}  // namespace gridsweep
