// gridsweep-cli generate
#include "core/generate/generate.hpp"

#include "app/cli/command.hpp"
#include "app/cli/output.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

class Generate : public Command {
 public:
  Flags flags() override {
    using Text = const std::string&;
    Flags flags = {
        {"LAYOUT", "LAYOUT", listed(layout_names),
         [this](Text text) { layout_ = static_cast<Layout>(one_of(text, layout_names)); }, true},
        {"--size", "WxH", "Columns by rows, or one number for a square (64)",
         [this](Text text) { size_ = size_in(text, 1, max_side); }},
        {"--seed", "N", "The same seed gives the same world (1)", [this](Text text) { seed_ = seed_in(text); }}};
    output_.add_to(flags);
    return flags;
  }

  void run(std::ostream& out, const Monitor& /*monitor*/) override {
    output_.deliver(
        out, [&](std::ostream& to) { to << format_world(generate_world(layout_, size_.second, size_.first, seed_)); });
  }

 private:
  Layout layout_ = Layout::maze;
  std::pair<int, int> size_ = {64, 64};
  std::uint64_t seed_ = 1;
  OutputOptions output_{{"toml"}};
};

}  // namespace

std::unique_ptr<Command> make_generate_command() {
  return std::make_unique<Generate>();
}

}  // namespace gridsweep
