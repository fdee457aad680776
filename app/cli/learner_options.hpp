// The flags that set a learner's step sizes, which `learn`, `render` and the lanes of a comparison share.
#pragma once

#include "app/cli/flags.hpp"
#include "core/learn/methods.hpp"

namespace gridsweep {

class LearnerOptions {
 public:
  void add_to(Flags& flags);

  LearnSettings settings(LearnMethod method) const;
  /// Throws InputError if a flag was given that none of these learners takes.
  void require_use_by(std::span<const LearnMethod> learners) const;

 private:
  enum class Decay : std::uint8_t { none, alpha, epsilon, both };

  std::optional<double> alpha_;
  std::optional<double> actor_alpha_;
  std::optional<Decay> decay_;
};

}  // namespace gridsweep
