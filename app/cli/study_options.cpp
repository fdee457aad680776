#include "app/cli/study_options.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/io/number.hpp"
#include "core/io/text.hpp"

namespace gridsweep {

State state_named(std::string_view flag, const std::string& text, const Model& model) {
  std::string words = text;
  std::ranges::replace_if(
      words, [](char letter) { return std::string_view("[](),").find(letter) != std::string_view::npos; }, ' ');
  std::string_view rest = words;
  const auto take_index = [&] {
    const double number = parse_number(take_word(rest)).value_or(-1);
    return number >= 0 && number <= max_side && number == std::floor(number) ? static_cast<int>(number) : -1;
  };
  const Cell cell{take_index(), take_index()};
  if (!model.map().contains(cell) || !take_word(rest).empty()) {
    throw InputError(fmt::format("{}: {} is not a cell of this world; give row,column from 0,0 to {},{}", flag,
                                 in_quotes(text), model.map().rows() - 1, model.map().columns() - 1));
  }
  const State state = model.map().state(cell);
  if (!model.is_state(state)) {
    throw InputError(fmt::format("{}: the agent is never in [{}, {}], which {}", flag, cell.row, cell.column,
                                 model.role(state) == Role::wall ? "is a wall" : "redirects"));
  }
  return state;
}

void require_start(const Environment& environment, std::string_view world_name) {
  if (environment.starts().empty())
    throw InputError(fmt::format("{}: every cell is terminal, so no episode can start; add a floor cell", world_name));
}

std::string cut_off_line(std::int64_t count, std::int64_t max_steps) {
  if (count == 0) return {};
  return fmt::format("Cut off after {}, with the rest of the return left out: {}\n", counted(max_steps, "step"),
                     counted(count, "episode"));
}

void EpisodeOptions::add_to(Flags& flags) {
  using Text = const std::string&;
  flags.push_back({"--episodes", "N", fmt::format("How many episodes to run ({})", episodes),
                   [this](Text text) { episodes = whole_number_in(text, 1, 100'000'000); }});
  flags.push_back({"--max-steps", "N", "Cut an episode off after N steps (where γ leaves nothing of the rest)",
                   [this](Text text) { max_steps = whole_number_in(text, 1, 100'000'000); }});
  flags.push_back({"--seed", "N", "The same seed gives the same run (0)",
                   [this](Text text) { seed = whole_number_in(text, 0, std::int64_t{1} << 53U); }});
}

}  // namespace gridsweep
