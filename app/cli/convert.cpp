// gridsweep-cli convert
#include <ostream>

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/world_options.hpp"
#include "core/io/model_arrays.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

constexpr std::array<std::string_view, 3> layout_names = {"by-size", "dense", "sparse"};

class Convert : public Command {
 public:
  Flags flags() override {
    Flags flags;
    world_.add_to(flags);
    flags.push_back({"--output", "FILE",
                     "A .toml world file, or a .npz with P and R. Without it, prints the world file",
                     [this](const std::string& text) { output_ = text == "-" ? "" : text; }});
    flags.push_back(
        {"--layout", "NAME", "How a .npz holds P: " + listed(layout_names),
         [this](const std::string& text) { layout_ = static_cast<ArrayLayout>(one_of(text, layout_names)); }});
    return flags;
  }

  void run(std::ostream& out, const Monitor& monitor) override {
    const std::filesystem::path path = path_from_utf8(output_);
    const std::string ending = lower_case(to_utf8(path.extension()));
    const bool wants_arrays = ending == ".npz";
    if (!wants_arrays && !ending.empty() && ending != ".toml")
      fail({output_}, "convert writes .toml for a world file, or .npz for NumPy arrays; use one of those endings");
    if (layout_ && !wants_arrays) throw InputError("--layout applies only to a .npz file");

    const Imported opened = world_.open();
    if (wants_arrays || !opened.is_world_file) world_.spare(path);

    if (output_.empty()) {
      out << format_world(opened.world, opened.comments, opened.policies);
    } else if (wants_arrays) {
      const ModelArchive archive =
          format_model_arrays(Model(opened.world), layout_.value_or(ArrayLayout::by_size), monitor);
      write_file(path, archive.bytes);
      report(out, opened);
      out << archive.readme;
    } else {
      write_file(path, format_world(opened.world, opened.comments, opened.policies));
      // A name without an ending may be /dev/stdout, where a report would spoil the world file.
      if (!ending.empty()) report(out, opened);
    }
  }

 private:
  void report(std::ostream& out, const Imported& opened) const {
    wipe_progress();
    out << fmt::format("Wrote {} from the {} {}: {} of {}.\n", output_,
                       opened.format.empty() ? "preset" : opened.format, argument_file_name(world_.name()),
                       counted(opened.world.map.rows(), "row"), counted(opened.world.map.columns(), "cell"));
    for (const std::string& note : opened.notes) out << note << '\n';
  }

  WorldOptions world_;
  std::string output_;
  std::optional<ArrayLayout> layout_;
};

}  // namespace

std::unique_ptr<Command> make_convert_command() {
  return std::make_unique<Convert>();
}

}  // namespace gridsweep
