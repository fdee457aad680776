// gridsweep-cli rollout
#include "core/learn/rollout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/cli/cell_names.hpp"
#include "app/cli/command.hpp"
#include "app/cli/episode_options.hpp"
#include "app/cli/grids.hpp"
#include "app/cli/json.hpp"
#include "app/cli/method_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/world_options.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

struct Report {
  Rollouts rollouts;
  double exact = 0;
  std::int64_t max_steps = 0;
};

void write_json(std::ostream& out, const Model& model, const Report& report) {
  const Tally& tally = report.rollouts.tally;
  JsonWriter json(out);
  json.add({{"mean", json_number(tally.mean)},
            {"standard_error", json_number(tally.standard_error())},
            {"exact", json_number(report.exact)},
            {"episodes", tally.count},
            {"cut_off", report.rollouts.cut_off},
            {"max_steps", report.max_steps}});
  json.add_grid("visits", model, [&](State state) { return report.rollouts.visits[state]; });
  json.finish();
}

void write_text(std::ostream& out, const Report& report) {
  constexpr std::int64_t longest_bar = 40;
  const Tally& tally = report.rollouts.tally;
  out << fmt::format("Mean return of {}: {:.6g} ± {:.2g} (standard error)\nExact value: {}\n",
                     counted(tally.count, "episode"), tally.mean, tally.standard_error(),
                     std::isfinite(report.exact) ? fmt::format("{:.6g}", report.exact) : plain_number(report.exact));
  out << cut_off_line(report.rollouts.cut_off, report.max_steps) << "\nReturns\n";
  const Histogram histogram = histogram_of(report.rollouts.returns, 12);
  const std::int64_t most = std::ranges::max(histogram.counts);
  for (double bin = 0; const std::int64_t count : histogram.counts) {
    out << fmt::format("{:>11.4g} to {:<11.4g}{:>9} {}\n", histogram.low + bin * histogram.width,
                       histogram.low + (bin + 1) * histogram.width, count,
                       std::string((count * longest_bar + most - 1) / most, '#'));
    ++bin;
  }
}

class Rollout : public Command {
 public:
  Flags flags() override {
    using Text = const std::string&;
    Flags flags;
    world_.add_to(flags);
    flags.push_back({"--policy", "NAME",
                     "optimal (the default), random, epsilon-greedy, an action, or a file of ^ v < >",
                     [this](Text text) { policy_ = text; }});
    flags.push_back(actions_flag(numbered_));
    flags.push_back({"--epsilon", "X", "The policy's chance of acting at random instead",
                     [this](Text text) { epsilon_ = number_in(text, 0, 1); }});
    flags.push_back(
        {"--start", "ROW,COLUMN", "Start every episode in this cell", [this](Text text) { start_ = text; }});
    episodes_.add_to(flags);
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& monitor) override {
    world_.spare(output_.file());
    const World world = world_.load();
    Settings settings{.method = MethodId::policy_evaluation, .policy = policy_named(policy_, world, numbered_)};
    settings.policy.epsilon = epsilon_.value_or(settings.policy.epsilon);
    RolloutOptions options{.max_steps = step_limit(world.gamma, episodes_.max_steps), .seed = episodes_.seed};
    if (start_) options.start = state_named("--start", *start_, Model(world));
    const Problem problem(world, settings, monitor);
    const Environment environment(problem.model);
    if (!options.start) require_start(environment, world_.name());

    const Values values = problem.true_values(default_tolerance / 1000, monitor).values;
    Report report{{}, options.start ? values[*options.start] : environment.start_value(values), options.max_steps};
    roll_out(environment, *problem.policy, options, episodes_.episodes, report.rollouts, monitor);
    output_.deliver(out, [&](std::ostream& to) {
      if (output_.format() == "json")
        write_json(to, *problem.model, report);
      else
        write_text(to, report);
    });
  }

 private:
  WorldOptions world_;
  std::string policy_ = "optimal";
  std::vector<Action> numbered_;
  std::optional<double> epsilon_;
  std::optional<std::string> start_;
  EpisodeOptions episodes_{1000};
  OutputOptions output_{{"text", "json"}};
};

}  // namespace

std::unique_ptr<Command> make_rollout_command() {
  return std::make_unique<Rollout>();
}

}  // namespace gridsweep
