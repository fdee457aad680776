#include "core/fast/small_values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/fast/scheduler.hpp"

namespace gridsweep::fast {
namespace {

/// How much each stage lowers the threshold.
constexpr double stage = 1e-30;

/// Calls `visit(double&)` with the X of each cell that the kernels back up.
void for_each_value(Board& board, const auto& visit) {
  for (int index = 0; index < board.lattice.size(); ++index)
    if ((board.flags[index] & idle_flag) == 0) visit(board.arrivals[index]);
}

}  // namespace

double resolve_small_values(Board& board, Kernels kernels, const Certificate& certificate, ParallelLoop& parallel,
                            const std::function<void(double)>& between_rounds) {
  // An overshoot would leave a value too high in a loop, where it fades by only γ a sweep.
  board.relaxation_factor = 1;
  kernels.relax = kernels.relax_relatively;
  Scheduler scheduler(board, kernels, 0, parallel);
  const double budget = 4000 + 20 * std::sqrt(board.model.size());

  for (double error = certificate.error_bound;;) {
    for_each_value(board, [&](double& value) { value = std::abs(value) <= 4 * error ? 0 : value; });
    board.refresh();
    const double threshold = std::max(smallest_value, stage * error / certificate.horizon);
    // Resting tiles do not hear of small changes beside them, so all are asked once more at the end.
    for (scheduler.wake_all(); scheduler.run_round(threshold); scheduler.wake_all()) {
      do {
        between_rounds(5 * error);
        if (scheduler.sweeps() > budget) return 5 * error;
      } while (scheduler.run_round(threshold));
    }

    bool has_smaller = false;
    const double resolved = threshold / std::numeric_limits<double>::epsilon();
    for_each_value(board, [&](double value) { has_smaller |= value != 0 && std::abs(value) < resolved; });
    error = has_smaller ? threshold * certificate.horizon : 0;
    if (!has_smaller || threshold == smallest_value) return error;
  }
}

}  // namespace gridsweep::fast
