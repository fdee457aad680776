#include "app/ui/transcript.hpp"

#include <nlohmann/json.hpp>

namespace gridsweep {

std::string Transcript::to_json(bool is_settled, Point window) const {
  const auto numbers = [](const Box& box) { return nlohmann::json{box.x, box.y, box.width, box.height}; };
  nlohmann::json frame = {{"settled", is_settled}, {"size", {window.x, window.y}}, {"texts", nlohmann::json::array()}};
  for (const Text& text : texts) frame["texts"].push_back({{"text", text.text}, {"box", numbers(text.box)}});
  for (const auto& [name, box] : controls) frame["controls"][name] = numbers(box);
  return frame.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace gridsweep
