#include "app/cli/episode_options.hpp"

#include <fmt/format.h>

#include "core/io/text.hpp"

namespace gridsweep {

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
  flags.push_back({"--seed", "N", "The same seed gives the same run (0)", [this](Text text) { seed = seed_in(text); }});
}

}  // namespace gridsweep
