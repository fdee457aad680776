#include "core/learn/learn_problem.hpp"

#include <utility>

namespace gridsweep {

LearnProblem::LearnProblem(World world, LearnSettings chosen, const Monitor& monitor)
    : settings(std::move(chosen)),
      planning(std::move(world),
               {.method = info(settings.method).evaluates ? MethodId::policy_evaluation : MethodId::value_iteration,
                .policy = settings.policy},
               monitor),
      environment(std::make_shared<const Environment>(planning.model)),
      max_steps(step_limit(model().gamma(), settings.max_steps)) {}

}  // namespace gridsweep
