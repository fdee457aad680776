#include "app/document/state/preferences.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/io/text_file.hpp"

namespace gridsweep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, dark, zoom, speed, monitor)

Preferences Preferences::load(const std::filesystem::path& folder) {
  if (folder.empty()) return {};
  try {
    auto loaded = nlohmann::json::parse(read_text_file(folder / "settings.json")).get<Preferences>();
    loaded.zoom = std::clamp(loaded.zoom, least_zoom, most_zoom);
    loaded.speed = std::clamp(loaded.speed, 0.1, 1e6);
    return loaded;
  } catch (const std::exception&) {
    return {};
  }
}

void Preferences::save(const std::filesystem::path& folder) const {
  if (folder.empty()) return;
  nlohmann::json kept = *this;
  kept["dark"] = dark && !is_dark_by_flag;
  write_file(folder / "settings.json", kept.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

}  // namespace gridsweep
