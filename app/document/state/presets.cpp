#include "app/document/state/presets.hpp"

#include <algorithm>
#include <array>

#include "app/assets/embedded.hpp"
#include "core/io/world_file.hpp"
#include "core/model/parameter.hpp"

namespace gridsweep {

World Preset::world() const {
  return parse_world(embedded(std::string(name) + ".toml"), name);
}

std::span<const Preset> presets() {
  static constexpr auto list = std::to_array<Preset>({
      {"russell-norvig", "Russell & Norvig"},
      {"russell-norvig-4e", "Russell & Norvig"},
      {"sutton-barto-3.5", "Sutton & Barto"},
      {"sutton-barto-4.1", "Sutton & Barto"},
      {"windy", "Sutton & Barto"},
      {"windy-gusts", "Sutton & Barto"},
      {"cliff", "Sutton & Barto"},
      {"dyna-maze", "Sutton & Barto"},
      {"cs188-book", "Berkeley CS188"},
      {"cs188-bridge", "Berkeley CS188"},
      {"cs188-cliff", "Berkeley CS188"},
      {"cs188-discount", "Berkeley CS188"},
      {"cs188-maze", "Berkeley CS188"},
      {"frozen-lake", "Gymnasium"},
      {"frozen-lake-8x8", "Gymnasium"},
      {"cliff-slippery", "Gymnasium"},
      {"two-states", "Other courses"},
      {"shortest-path", "Other courses"},
      {"zhao", "Other courses"},
      {"poole-mackworth", "Other courses"},
      {"karpathy", "Other courses"},
  });
  return list;
}

const Preset* find_preset(std::string_view name) {
  const auto found = std::ranges::find(presets(), name, &Preset::name);
  return found == presets().end() ? nullptr : &*found;
}

std::string_view convention_words(const World& world) {
  switch (convention_of(world)) {
    case Convention::on_leaving:
      return "Pays on leaving a cell";
    case Convention::on_entering:
      return "Pays on entering a cell";
    case Convention::both:
      break;
  }
  return "Pays on leaving and on entering";
}

}  // namespace gridsweep
