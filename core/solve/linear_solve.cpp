// The direct solve of a policy's Bellman equations, which are linear.
//
//   (I − γ P_π) V = R_π
#include "core/solve/greedy.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

class LinearSolve : public Copyable<LinearSolve> {
 public:
  explicit LinearSolve(const Problem& problem) : Copyable(problem) {}

  Phase begin_pass(const Values& /*values*/, const Monitor& monitor) override {
    if (!solved_)
      solved_ = std::make_shared<const Solution>(with_greedy_actions(
          *model_, policy(), solve_exactly(*model_, policy(), monitor), default_tolerance, monitor));
    return Phase::solve;
  }

  double update(State state, const Values& /*values*/) override { return solved_->values[state]; }

  Backup explain(State state, const Values& /*values*/) const override {
    return Method::explain(state, solved_->values);
  }

  const Solution* evaluation() const override { return solved_.get(); }

  bool is_settled(const Values& /*values*/, double /*tolerance*/) const override { return solved_ != nullptr; }

 private:
  std::shared_ptr<const Solution> solved_;
};

}  // namespace

std::unique_ptr<Method> make_linear_solve(const Problem& problem) {
  return std::make_unique<LinearSolve>(problem);
}

}  // namespace gridsweep
