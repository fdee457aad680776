// The flags that make the lanes of a study: a learner, and the further lanes of a comparison.
#pragma once

#include "app/cli/method_options.hpp"
#include "app/document/study.hpp"

namespace gridsweep {

class LaneOptions {
 public:
  void add_to(Flags& flags);

  /// The first lane solves the world as `method` says. Each further one departs from that. Throws InputError.
  Study study(World world, const MethodOptions& method) const;

 private:
  std::vector<std::string> lanes_;
  std::optional<LearnMethod> learner_;
  std::int64_t episodes_ = Lane().episodes;
};

}  // namespace gridsweep
