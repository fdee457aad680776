// The flags that make the lanes of a study: a learner, and the further lanes of a comparison.
#pragma once

#include "app/cli/learner_options.hpp"
#include "app/cli/method_options.hpp"
#include "app/document/state/study.hpp"

namespace gridsweep {

class LaneOptions {
 public:
  /// After the method's flags, of which it takes over --epsilon.
  void add_to(Flags& flags);

  /// The first lane solves the world as `method` says. Each further one departs from that. Throws InputError.
  Study study(World world, const MethodOptions& method) const;

 private:
  std::vector<std::string> lanes_;
  std::optional<LearnMethod> learner_;
  LearnerOptions step_sizes_;
  std::optional<double> epsilon_;
  std::int64_t episodes_ = Lane().episodes;
};

}  // namespace gridsweep
