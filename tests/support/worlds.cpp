#include "tests/support/worlds.hpp"

#include <algorithm>

#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep::testing {

std::string preset_text(const std::string& name) {
  return read_text_file(path_from_utf8(GRIDSWEEP_SOURCE_DIR "/assets/worlds/" + name + ".toml"));
}

World preset(const std::string& name) {
  return parse_world(preset_text(name), name);
}

World world_of(std::string rows, const std::string& rest) {
  std::ranges::replace(rows, '/', '\n');
  return parse_world("map = '''\n" + rows + "\n'''\n" + rest, "test");
}

std::shared_ptr<const Problem> problem_of(World world, Settings settings) {
  return std::make_shared<const Problem>(std::move(world), std::move(settings));
}

Settings evaluating(PolicyChoice policy, Order order) {
  return {.method = MethodId::policy_evaluation, .order = order, .policy = std::move(policy)};
}

}  // namespace gridsweep::testing
