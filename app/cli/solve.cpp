// gridsweep-cli solve
#include <chrono>
#include <future>
#include <utility>

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/grids.hpp"
#include "app/cli/json.hpp"
#include "app/cli/method_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/world_options.hpp"
#include "core/fast/parallel_loop.hpp"
#include "core/io/input_error.hpp"
#include "core/io/npy.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

constexpr std::array<std::string_view, 3> status_names = {"converged", "stopped", "diverges"};

Json json_scalars(const Answer& answer, double seconds) {
  return {{"status", status_names[static_cast<std::size_t>(answer.status)]},
          {"sweeps", answer.sweeps},
          {"error_bound", json_number(answer.error_bound)},
          {"seconds", seconds}};
}

std::span<const Loop> loops_of(const Answer& answer) {
  return answer.truth ? std::span<const Loop>(answer.truth->loops) : std::span<const Loop>();
}

std::string cell_list(const Model& model, std::span<const State> states) {
  std::string list;
  for (const State state : states) list += (list.empty() ? "" : ", ") + cell_text(model.map(), state);
  return list;
}

std::vector<State> undecided_states(const Answer& answer) {
  std::vector<State> states;
  for (State state = 0; answer.truth && state < std::ssize(answer.truth->greedy); ++state)
    if (answer.truth->greedy[state].undecided) states.push_back(state);
  return states;
}

void write_json(std::ostream& out, const Answer& answer, double seconds, const Monitor& monitor) {
  const Model& model = *answer.problem->model;
  const std::vector<Action> policy = answer.policy(monitor);
  std::vector<ActionValues> q(model.size());
  for (const State state : model.states()) q[state] = answer.q(state);

  const std::vector<State> undecided = undecided_states(answer);
  const std::span<const Loop> loops = loops_of(answer);
  const auto cell = [&](State state) { return json_cell(model.map(), state); };

  JsonWriter json(out);
  json.add(json_scalars(answer, seconds));
  if (!answer.note.empty()) json.add({{"note", answer.note}});
  json.add_grid("values", model, [&](State state) { return json_number(answer.values()[state]); });
  json.add_grids("q", model, [&](State state, Action action) { return q[state][action]; });
  json.add_grids("advantage", model,
                 [&](State state, Action action) { return q[state][action] - answer.values()[state]; });
  json.add_grid("greedy", model, [&](State state) { return json_actions(answer.greedy(state).certain()); });
  json.add_list("undecided", undecided.size(), [&](std::size_t index) { return cell(undecided[index]); });
  json.add_grid("policy", model, [&](State state) { return action_names[policy[state]]; });
  json.add_list("loops", loops.size(), [&](std::size_t index) {
    return Json{{"gain", json_number(loops[index].gain)}, {"cells", json_list(loops[index].states, cell)}};
  });
  json.finish();
}

std::string status_line(const Answer& answer) {
  const std::string after = answer.solver ? " after " + counted(answer.sweeps, "sweep") : "";
  if (answer.status == Status::diverges && loops_of(answer).empty() && std::isinf(answer.error_bound))
    return "Overflows: the values shown as infinite are finite, but beyond ±1.8e308.";
  if (answer.status == Status::diverges) return "Diverges: some values are not finite.";
  if (std::isinf(answer.error_bound)) return "Stopped" + after + ".";
  // Rounding the bound to two digits must not shrink it.
  return fmt::format("{}{}: within {:.2g} of the true values.",
                     answer.status == Status::stopped ? "Stopped" : "Converged", after, answer.error_bound * 1.05);
}

void write_text(std::ostream& out, const Answer& answer, const std::string& name,
                const std::vector<std::string>& notes) {
  constexpr std::size_t most_listed = 6;
  const Model& model = *answer.problem->model;
  const World& world = model.world();
  out << fmt::format("{}, γ = {}, slip {:g}\n{}\n", world.title.empty() ? name : world.title, world.gamma,
                     world.moves.slip, status_line(answer));
  for (const std::string& note : notes) out << note << '\n';
  if (!answer.note.empty()) out << answer.note << '\n';
  const std::span<const Loop> loops = loops_of(answer);
  for (const Loop& loop : loops.first(std::min(loops.size(), most_listed))) {
    const std::span<const State> states = loop.states;
    out << fmt::format("The loop through {}{} {}.\n",
                       cell_list(model, states.first(std::min(states.size(), most_listed))),
                       states.size() > most_listed ? ", …" : "",
                       loop.gain == 0 ? "has a total that oscillates" : fmt::format("pays {:+.4g} a step", loop.gain));
  }
  if (loops.size() > most_listed) out << "There are " << loops.size() << " such loops in all.\n";
  out << (answer.problem->evaluated_policy() ? "\nValues of the policy\n" : "\nValues\n");
  write_text_values(out, model, [&](State state) { return answer.values()[state]; });
  out << "\nGreedy actions\n";
  write_text_arrows(out, model, [&](State state) { return answer.greedy(state).certain(); });
  if (answer.truth && answer.truth->undecided > 0)
    out << fmt::format("? marks {} where the best action is undecided: the actions differ by too little to compute.\n",
                       counted(answer.truth->undecided, "cell"));
}

std::string npy_of(const Answer& answer) {
  const Model& model = *answer.problem->model;
  Values values = answer.values();
  for (State state = 0; state < model.size(); ++state)
    if (!model.is_state(state)) values[state] = std::numeric_limits<double>::quiet_NaN();
  return format_npy(values,
                    {static_cast<std::size_t>(model.map().rows()), static_cast<std::size_t>(model.map().columns())});
}

class Solve : public Command {
 public:
  Flags flags() override {
    Flags flags;
    world_.add_to(flags);
    method_.add_to(flags);
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& monitor) override {
    const std::string_view format = output_.format();
    if (format == "npy" && output_.file().empty()) throw InputError("--format npy needs --output FILE");
    world_.spare(output_.file());
    // A world that takes a while to read is worth solving on several threads, which can start meanwhile.
    auto reading = std::async(std::launch::async, [this] { return world_.open(); });
    if (reading.wait_for(std::chrono::microseconds(300)) == std::future_status::timeout) fast::start_threads();
    Imported opened = reading.get();
    const auto start = std::chrono::steady_clock::now();
    Answer answer = method_.answer(std::move(opened.world), monitor);
    if (format == "text" || format == "json") answer.find_greedy_actions(monitor);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    if (format == "npy") {
      wipe_progress();
      write_file(output_.file(), npy_of(answer));
      out << json_line(json_scalars(answer, seconds)) << '\n';
      return;
    }
    output_.deliver(out, [&](std::ostream& to) {
      if (format == "json")
        write_json(to, answer, seconds, monitor);
      else if (format == "csv")
        write_csv_grid(to, *answer.problem->model, [&](State state) { return answer.values()[state]; });
      else
        write_text(to, answer, world_.name(), opened.notes);
    });
  }

 private:
  WorldOptions world_;
  MethodOptions method_;
  OutputOptions output_{{"text", "json", "csv", "npy"}};
};

}  // namespace

std::unique_ptr<Command> make_solve_command() {
  return std::make_unique<Solve>();
}

}  // namespace gridsweep
