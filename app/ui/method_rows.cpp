// The controls that only some methods have: the policy, and the length of an evaluation.
#include "app/ui/panels.hpp"
#include "app/ui/slider.hpp"
#include "app/ui/widgets.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

using Source = PolicyChoice::Source;

bool has_epsilon(const Settings& settings) {
  return info(settings.method).policy_use == PolicyUse::evaluates && settings.policy.epsilon > 0;
}

const char* help_for(const PolicyChoice& choice) {
  switch (choice.source) {
    case Source::random:
      return "Every action with equal chance";
    case Source::optimal:
      return choice.epsilon > 0 ? "The best action, but with chance ε any action" : "The best action in every cell";
    case Source::greedy:
      return "The actions that look best on the starting values";
    case Source::fixed:
      return "The same action in every cell";
    case Source::table:
      break;
  }
  return "The policy that you drew";
}

MenuItems policy_items(Workspace& workspace) {
  const Settings& settings = workspace.lane().settings;
  const bool improves = info(settings.method).policy_use == PolicyUse::improves;
  std::vector<PolicyChoice> choices = {{Source::random}, {Source::optimal}};
  choices.push_back(improves ? PolicyChoice{Source::greedy} : PolicyChoice{.source = Source::optimal, .epsilon = 0.1});
  for (const Action action : actions_of(workspace.document.study().world)) choices.push_back({Source::fixed, action});
  if (settings.policy.table) choices.push_back({Source::table});

  MenuItems items;
  for (PolicyChoice& choice : choices) {
    choice.table = settings.policy.table;
    items.push_back({.label = policy_words(choice),
                     .run =
                         [&workspace, choice] {
                           workspace.adjust_lane([&](Lane& lane) { lane.settings.policy = choice; });
                           workspace.tool = Tool::select;
                         },
                     .is_on = policy_words(choice) == policy_words(settings.policy),
                     .help = help_for(choice)});
  }
  if (settings.policy.table) {
    items.push_back(menu_item(workspace, command_named("Erase the drawn policy")));
    items.back().starts_group = true;
  }
  return items;
}

void policy_row(Ui& ui, Box row, bool is_first_policy) {
  Workspace& workspace = ui.workspace;
  command_button(ui, row.cut_right(80 * ui.unit, 6 * ui.unit), "Draw", "Draw the policy");
  dropdown(ui, row, "Policy", (is_first_policy ? "first: " : "") + policy_words(workspace.lane().settings.policy),
           is_first_policy ? "The policy to begin with" : "The policy to evaluate",
           [&] { return policy_items(workspace); });
}

}  // namespace

void method_rows(Ui& ui, Box& space) {
  Workspace& workspace = ui.workspace;
  const Settings settings = workspace.lane().settings;
  const bool improves = info(settings.method).policy_use == PolicyUse::improves;
  if (workspace.lane().learning) learner_rows(ui, space);
  if (info(settings.method).policy_use == PolicyUse::none) return;
  if (const std::optional<Box> row = optional_row(ui, space, "Policy"))
    policy_row(ui, row->inset(0, 2 * ui.unit), improves);

  if (has_epsilon(settings)) {
    const Slider epsilon = {"Exploration ε",
                            "The chance of acting at random",
                            {SliderScale::Kind::probability},
                            settings.policy.epsilon,
                            0.1};
    // At 0 the row would vanish from under the mouse.
    if (const auto value = slider(ui, space, epsilon))
      workspace.adjust_lane([&](Lane& lane) { lane.settings.policy.epsilon = std::max(*value, 0.001); }, "ε");
  }
  if (improves) {
    constexpr double exact = 100;
    const Slider sweeps = {.label = "Evaluation",
                           .help = "Sweeps per improvement, from 1, which is value iteration, to exact",
                           .scale = {SliderScale::Kind::count, exact},
                           .value = settings.eval_sweeps == Settings::exact_evaluation
                                        ? exact
                                        : std::min<double>(settings.eval_sweeps, exact - 1),
                           .usual = exact,
                           .lowest = 1,
                           .highest = exact - 1,
                           .top_word = "exact"};
    if (const auto value = slider(ui, space, sweeps))
      workspace.adjust_lane(
          [&](Lane& lane) {
            lane.settings.eval_sweeps = *value >= exact ? Settings::exact_evaluation : static_cast<int>(*value);
          },
          "sweeps");
  }
}

}  // namespace gridsweep
