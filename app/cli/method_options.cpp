#include "app/cli/method_options.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <tbb/global_control.h>

#include "core/io/input_error.hpp"
#include "core/io/npy.hpp"
#include "core/io/policy_file.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

constexpr double usual_epsilon = 0.1;

std::vector<std::string_view> method_names() {
  std::vector<std::string_view> names = {"fastest"};
  for (const MethodInfo& method : methods) names.push_back(method.name);
  return names;
}

void refuse_if(bool is_wrong, std::string_view flag, std::string_view method) {
  if (is_wrong) throw InputError(fmt::format("{} does not apply to the method {}", flag, method));
}

}  // namespace

PolicyChoice policy_named(const std::string& name, const World& world, std::span<const Action> numbered) {
  using Source = PolicyChoice::Source;
  const std::string word = lower_case(name);
  if (word == "random") return {Source::random};
  if (word == "optimal") return {Source::optimal};
  if (word == "epsilon-greedy") return {.source = Source::optimal, .epsilon = usual_epsilon};
  std::vector<std::string_view> names = {"random", "optimal", "epsilon-greedy"};
  for (const Action action : actions_of(world)) {
    if (word == action_names[action]) return {Source::fixed, action};
    names.push_back(action_names[action]);
  }
  const std::filesystem::path path = path_from_utf8(name);
  if (std::error_code error; !std::filesystem::exists(path, error) && !error)
    throw InputError(fmt::format("--policy: {} is no file, and no policy of this world; {}", in_quotes(name),
                                 suggestion(word, names)));
  return {.source = Source::table,
          .table = std::make_shared<const Policy>(parse_policy(read_text_or_npy(path), Model(world), name, numbered))};
}

Flag actions_flag(std::vector<Action>& numbered) {
  return {"--actions", "LIST", "The actions that 0, 1, 2, … stand for in a policy file, such as left,down,right,up",
          [&numbered](std::string text) {
            std::ranges::replace(text, ',', ' ');
            for (std::string_view rest = text; !trimmed(rest).empty();) {
              const std::string_view word = take_word(rest);
              const std::optional<Action> action = action_named(word);
              if (!action)
                throw InputError(
                    fmt::format("{} is not an action; {}", in_quotes(word), suggestion(word, action_names.entries)));
              if (std::ranges::count(numbered, *action) > 0)
                throw InputError(fmt::format("{} is in the list twice", action_names[*action]));
              numbered.push_back(*action);
            }
          }};
}

LearnMethod learner_named(const std::string& name) {
  return learn_methods[one_of(name, names_in(learn_methods))].id;
}

void MethodOptions::add_to(Flags& flags) {
  using Text = const std::string&;
  flags.push_back({"--method", "NAME", listed(method_names()), [this](Text text) {
                     const std::size_t index = one_of(text, method_names());
                     fastest_named_ = index == 0;
                     if (index > 0) method_ = methods[index - 1].id;
                   }});
  flags.push_back({"--sweeps", "K", "Do exactly K sweeps",
                   [this](Text text) { sweeps_ = whole_number_in(text, 0, 1'000'000'000); }});
  flags.push_back({"--order", "NAME", listed(order_names),
                   [this](Text text) { order_ = static_cast<Order>(one_of(text, order_names)); }});
  flags.push_back({"--policy", "NAME", "random, optimal, epsilon-greedy, an action such as up, or a file of ^ v < >",
                   [this](Text text) { policy_ = text; }});
  flags.push_back(actions_flag(numbered_));
  flags.push_back({"--epsilon", "X", "The evaluated policy's chance of acting at random instead",
                   [this](Text text) { epsilon_ = number_in(text, 0, 1); }});
  flags.push_back(
      {"--eval-sweeps", "M", "Policy iteration's sweeps per improvement, or exact (the default)", [this](Text text) {
         const bool is_exact = lower_case(text) == "exact" || lower_case(text) == "inf";
         eval_sweeps_ = is_exact ? Settings::exact_evaluation : whole_number_in(text, 1, 100'000);
       }});
  flags.push_back(
      {"--start-values", "X", "V₀ in every cell (0), or random for numbers from -1 to 1", [this](Text text) {
         start_ = lower_case(text) == "random" ? StartValues{1, true}
                                               : StartValues{number_in(text, -max_reward, max_reward)};
       }});
  flags.push_back({"--seed", "N", "For the random order and random starting values (0)",
                   [this](Text text) { seed_ = seed_in(text); }});
  flags.push_back({"--tolerance", "E", "How near the true values to get (1e-6)",
                   [this](Text text) { tolerance_ = number_in(text, 0, max_reward); }});
  flags.push_back({"--threads", "N", "The most threads to use (all)", [this](Text text) {
                     thread_limit_ = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                                           whole_number_in(text, 1, 4096));
                   }});
}

bool MethodOptions::is_fastest() const {
  return fastest_named_ || (!method_ && !sweeps_ && !order_ && !eval_sweeps_ && !start_);
}

MethodId MethodOptions::method() const {
  if (method_) return *method_;
  if (eval_sweeps_) return MethodId::policy_iteration;
  return policy_ ? MethodId::policy_evaluation : MethodId::value_iteration;
}

Settings MethodOptions::settings(const World& world) const {
  const MethodInfo& chosen = info(method());
  const std::string_view name = is_fastest() ? "fastest" : chosen.name;
  const bool has_sweeps = !is_fastest() && chosen.sweeps;
  refuse_if(sweeps_ && !has_sweeps, "--sweeps", name);
  refuse_if(order_.value_or(Order::synchronous) != Order::synchronous && !has_sweeps, "--order", name);
  refuse_if(start_ && !has_sweeps, "--start-values", name);
  refuse_if(policy_ && chosen.policy_use == PolicyUse::none, "--policy", name);
  refuse_if(epsilon_ && chosen.policy_use != PolicyUse::evaluates, "--epsilon", name);
  refuse_if(eval_sweeps_ && (is_fastest() || chosen.policy_use != PolicyUse::improves), "--eval-sweeps", name);

  Settings settings{.method = chosen.id,
                    .order = order_.value_or(Order::synchronous),
                    .start = start_.value_or(StartValues{}),
                    .policy = policy_ ? policy_named(*policy_, world, numbered_) : PolicyChoice{chosen.usual_policy()},
                    .eval_sweeps = eval_sweeps_.value_or(Settings::exact_evaluation),
                    .seed = seed_};
  if (epsilon_) settings.policy.epsilon = *epsilon_;
  return settings;
}

Answer MethodOptions::answer(World world, const Monitor& monitor) const {
  Settings chosen = settings(world);
  auto problem = std::make_shared<const Problem>(std::move(world), std::move(chosen), monitor);
  if (is_fastest()) return answer_fastest(problem, tolerance_, monitor);
  return sweeps_ ? answer_after(problem, *sweeps_, monitor) : answer_converged(problem, tolerance_, monitor);
}

}  // namespace gridsweep
