#include "app/document/lessons/lesson.hpp"

#include "app/assets/embedded.hpp"
#include "app/figure/text/words.hpp"
#include "core/io/cell_text.hpp"
#include "core/io/text.hpp"

namespace gridsweep {
namespace {

std::optional<State> state_named(std::string_view word, const Model& model) {
  const std::vector<Cell> cells = parse_cells(word);
  if (cells.size() != 1 || !model.map().contains(cells[0])) return {};
  const State state = model.map().state(cells[0]);
  return model.is_state(state) ? std::optional(state) : std::nullopt;
}

std::optional<std::string> number_for(std::string_view words, const Moment& moment) {
  const World& world = moment.world();
  if (words == "gamma") return in_full(world.gamma);
  if (words == "slip") return in_full(world.moves.slip);
  if (words == "step") return in_full(world.reward.on_leave + world.reward.on_enter);
  const std::string_view what = take_word(words);
  const std::optional<State> state = state_named(take_word(words), moment.model());
  if (!state) return {};
  if (what == "v") return fixed(moment.values()[*state], world.display.decimals);
  if (what == "true") return moment.truth ? fixed(moment.truth->values[*state], world.display.decimals) : "…";
  for (const Action action : moment.model().actions())
    if (what == "q" && trimmed(words) == action_names[action])
      return fixed(moment.q(*state)[action], world.display.decimals);
  return {};
}

}  // namespace

Lesson ShippedLesson::lesson() const {
  return parse_lesson(embedded(std::string(name) + ".lesson.toml"), name);
}

std::span<const ShippedLesson> shipped_lessons() {
  static constexpr auto list = std::to_array<ShippedLesson>({
      {"returns", "Returns and value functions"},
      {"expectation", "The Bellman expectation equation"},
      {"optimality", "Optimality and value iteration"},
      {"policy-iteration", "Policy iteration"},
      {"parameters", "What γ, slip and rewards do"},
      {"learning", "From planning to learning"},
  });
  return list;
}

std::string fill_caption(std::string_view caption, const Moment& moment) {
  std::string text;
  for (std::size_t close = caption.find('}'); close != std::string_view::npos; close = caption.find('}')) {
    const std::size_t open = caption.rfind('{', close);
    const std::optional<std::string> number =
        open == std::string_view::npos ? std::nullopt : number_for(caption.substr(open + 1, close - open - 1), moment);
    text += std::string(caption.substr(0, number ? open : close + 1)) + number.value_or("");
    caption.remove_prefix(close + 1);
  }
  return text.append(caption);
}

}  // namespace gridsweep
