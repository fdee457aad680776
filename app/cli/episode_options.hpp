// What the commands rollout and learn share.
#pragma once

#include "app/cli/flags.hpp"
#include "core/learn/environment.hpp"

namespace gridsweep {

/// Throws InputError if no episode can start.
void require_start(const Environment& environment, std::string_view world_name);

/// A line that tells of episodes that were cut off, or nothing if there were none.
std::string cut_off_line(std::int64_t count, std::int64_t max_steps);

struct EpisodeOptions {
  void add_to(Flags& flags);

  std::int64_t episodes;
  /// 0 stands for the usual limit.
  std::int64_t max_steps = 0;
  std::uint64_t seed = 0;
};

}  // namespace gridsweep
