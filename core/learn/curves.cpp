#include "core/learn/curves.hpp"

#include <algorithm>
#include <cmath>

#include "core/solve/parallel.hpp"

namespace gridsweep {

LearnError error_of(const Learner& learner, const Values& truth) {
  const Model& model = learner.problem().model();
  LearnError error{learner.episodes(), learner.position()};
  double squares = 0;
  double count = 0;
  for (State state = 0; state < model.size(); ++state) {
    if (!model.is_state(state) || !std::isfinite(truth[state])) continue;
    const double distance = std::abs(learner.value(state) - truth[state]);
    error.largest = std::max(error.largest, distance);
    squares += distance * distance;
    ++count;
  }
  error.root_mean_square = count == 0 ? 0 : std::sqrt(squares / count);
  return error;
}

std::vector<Tally> return_curve(const std::shared_ptr<const LearnProblem>& problem, std::int64_t episodes, int runs,
                                const Monitor& monitor) {
  // Runs are tallied in their own order, a batch at a time, so that neither threads nor memory have a say.
  constexpr int batch = 128;
  std::vector<Tally> curve;
  for (int first = 0; first < runs; first += batch) {
    std::vector<Values> returns(std::min(batch, runs - first));
    run_in_parallel(static_cast<int>(returns.size()), monitor, [&](int index, const Monitor& own) {
      Learner learner(problem, first + index);
      learner.run_to_episode(episodes, own);
      returns[index] = learner.returns();
    });
    curve.resize(returns[0].size());
    for (const Values& run : returns)
      for (std::size_t episode = 0; episode < run.size(); ++episode) curve[episode].add(run[episode]);
  }
  return curve;
}

}  // namespace gridsweep
