// gridsweep-cli learn
#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/episode_options.hpp"
#include "app/cli/grids.hpp"
#include "app/cli/json.hpp"
#include "app/cli/learner_options.hpp"
#include "app/cli/method_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/world_options.hpp"
#include "core/exact/choose.hpp"
#include "core/io/text.hpp"
#include "core/learn/curves.hpp"

namespace gridsweep {
namespace {

void write_json(std::ostream& out, const Learner& learner, const Monitor& monitor) {
  const Model& model = learner.problem().model();
  std::vector<ActionSet> greedy(model.size());
  for (const State state : model.states()) greedy[state] = learner.greedy(state);
  const std::vector<Action> policy = choose_policy(model, {}, greedy, monitor);

  JsonWriter json(out);
  json.add({{"episodes", learner.episodes()}, {"steps", learner.position()}, {"cut_off", learner.episodes_cut_off()}});
  json.add_grid("values", model, [&](State state) { return json_number(learner.value(state)); });
  json.add_grids("q", model, [&](State state, Action action) { return learner.q(state)[action]; });
  json.add_grid("greedy", model, [&](State state) { return json_actions(greedy[state]); });
  json.add_grid("policy", model, [&](State state) { return action_names[policy[state]]; });
  json.add({{"returns", json_list(learner.returns(), json_number)}});
  json.finish();
}

void write_text(std::ostream& out, const Learner& learner, const Monitor& monitor) {
  const LearnProblem& problem = learner.problem();
  const LearnMethodInfo& method = info(problem.settings.method);
  const LearnError error = error_of(learner, problem.planning.true_values(default_tolerance, monitor).values);
  Tally latest;
  for (const double total : std::span(learner.returns()).last((learner.episodes() + 9) / 10)) latest.add(total);
  out << fmt::format("{}: {}, {}\nMean return of the last {}: {:.6g}\n", method.title,
                     counted(learner.episodes(), "episode"), counted(learner.position(), "step"),
                     counted(latest.count, "episode"), latest.mean)
      << fmt::format("Distance from the finite values of {}: {:.3g} (root mean square), {:.3g} at most\n",
                     method.evaluates ? "V^π" : "V*", error.root_mean_square, error.largest)
      << cut_off_line(learner.episodes_cut_off(), problem.max_steps) << "\nValues\n";
  write_text_values(out, problem.model(), [&](State state) { return learner.value(state); });
  out << "\nGreedy actions\n";
  write_text_arrows(out, problem.model(), [&](State state) { return learner.greedy(state); });
}

class Learn : public Command {
 public:
  Flags flags() override {
    using Text = const std::string&;
    Flags flags;
    world_.add_to(flags);
    flags.push_back({"--method", "NAME", listed(names_in(learn_methods)) + " (q-learning, or td with --policy)",
                     [this](Text text) { method_ = learner_named(text); }});
    flags.push_back({"--policy", "NAME", "To evaluate: random (the default), optimal, an action, or a file of ^ v < >",
                     [this](Text text) { policy_ = text; }});
    flags.push_back({"--epsilon", "X", "The chance of acting at random (0.1, or 0 for a policy to evaluate)",
                     [this](Text text) { epsilon_ = number_in(text, 0, 1); }});
    learner_.add_to(flags);
    flags.push_back(actions_flag(numbered_));
    episodes_.add_to(flags);
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& monitor) override {
    world_.spare(output_.file());
    const World world = world_.load();
    const auto problem = std::make_shared<const LearnProblem>(world, settings(world), monitor);
    require_start(*problem->environment, world_.name());
    Learner learner(problem);
    learner.run_to_episode(episodes_.episodes, monitor);
    output_.deliver(out, [&](std::ostream& to) {
      if (output_.format() == "json")
        write_json(to, learner, monitor);
      else
        write_text(to, learner, monitor);
    });
  }

 private:
  LearnSettings settings(const World& world) const {
    const LearnMethodInfo& method = info(method_.value_or(policy_ ? LearnMethod::td : LearnMethod::q_learning));
    if (policy_ && !method.evaluates)
      throw InputError(fmt::format("--policy does not apply to the method {}, which finds its own", method.name));
    learner_.require_use_by({&method.id, 1});
    LearnSettings chosen = learner_.settings(method.id);
    chosen.max_steps = episodes_.max_steps;
    chosen.seed = episodes_.seed;
    if (policy_) chosen.policy = policy_named(*policy_, world, numbered_);
    if (epsilon_) (method.evaluates ? chosen.policy.epsilon : chosen.epsilon) = *epsilon_;
    return chosen;
  }

  WorldOptions world_;
  std::optional<LearnMethod> method_;
  std::optional<std::string> policy_;
  std::vector<Action> numbered_;
  std::optional<double> epsilon_;
  LearnerOptions learner_;
  EpisodeOptions episodes_{5000};
  OutputOptions output_{{"text", "json"}};
};

}  // namespace

std::unique_ptr<Command> make_learn_command() {
  return std::make_unique<Learn>();
}

}  // namespace gridsweep
