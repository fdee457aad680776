// gridsweep-cli list
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/output.hpp"
#include "app/cli/world_options.hpp"
#include "app/document/state/presets.hpp"

namespace gridsweep {
namespace {

void write_text(std::ostream& out) {
  std::string_view course;
  for (const Preset& preset : presets()) {
    if (preset.course != course) out << (course.empty() ? "" : "\n") << preset.course << '\n';
    course = preset.course;
    const World world = preset.world();
    out << fmt::format("  {:19}{}  ({})\n{:21}{}\n", preset.name, world.title, convention_words(world), "",
                       world.description);
  }
}

void write_json(std::ostream& out) {
  nlohmann::ordered_json list;
  for (const Preset& preset : presets()) {
    const World world = preset.world();
    list.push_back({{"name", preset.name},
                    {"course", preset.course},
                    {"title", world.title},
                    {"description", world.description},
                    {"convention", convention_words(world)},
                    {"source", world.source},
                    {"rows", world.map.rows()},
                    {"columns", world.map.columns()}});
  }
  out << list.dump(2) << '\n';
}

class List : public Command {
 public:
  Flags flags() override {
    Flags flags;
    // Every command takes the flags that change a world, though this one has none to change.
    unused_.add_parameters_to(flags);
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& /*monitor*/) override {
    output_.deliver(out, output_.format() == "json" ? write_json : write_text);
  }

 private:
  WorldOptions unused_;
  OutputOptions output_{{"text", "json"}};
};

}  // namespace

std::unique_ptr<Command> make_list_command() {
  return std::make_unique<List>();
}

}  // namespace gridsweep
