// gridsweep-cli render
#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/lane_options.hpp"
#include "app/cli/parameter_names.hpp"
#include "app/cli/view_options.hpp"
#include "app/cli/world_options.hpp"
#include "app/document/explore/parameter_sliders.hpp"
#include "app/document/export/export_makers.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

/// Null unless the argument is the name of a shipped lesson or of a lesson file.
std::shared_ptr<const Lesson> lesson_named(const std::string& name) {
  for (const ShippedLesson& shipped : shipped_lessons())
    if (shipped.name == name) return std::make_shared<const Lesson>(shipped.lesson());
  if (!has_ending(path_from_utf8(name), lesson_ending)) return nullptr;
  return std::make_shared<const Lesson>(parse_lesson(read_argument_file(name), name));
}

class RenderCommand : public Command {
 public:
  Flags flags() override {
    using Text = const std::string&;
    Flags list;
    world_.add_to(list);
    list.push_back({"--output", "FILE", "Its ending gives the format: .svg, .pdf, .png, .gif, .tex or .csv",
                    [this](Text text) { output_ = path_from_utf8(text); }, true});
    list.push_back({"--figure", "NAME", listed(names_in(exports())),
                    [this](Text text) { named_ = &exports()[one_of(text, names_in(exports()))]; }});
    list.push_back({"--filmstrip", "SWEEPS", "The sweeps to show, as in 0,1,2,10,inf",
                    [this](Text text) { request_.sweeps = sweeps_in(text); }});
    list.push_back({"--vary", "NAME",
                    "The parameter to animate, or to draw along: gamma, slip, on-leave, a cell's name",
                    [this](Text text) { varied_ = text; }});
    list.push_back(
        {"--against", "NAME", "The second parameter of a phase map", [this](Text text) { against_ = text; }});
    list.push_back({"--from", "X", "Where the animated parameter starts", [this](Text text) { from_ = text; }});
    list.push_back({"--to", "X", "Where it ends", [this](Text text) { to_ = text; }});
    list.push_back(
        {"--caption", "TEXT", "Words to print with it", [this](Text text) { request_.caption = repaired_utf8(text); }});
    list.push_back({"--width", "N", "The width of a PNG or a GIF, in pixels",
                    [this](Text text) { request_.width = static_cast<int>(whole_number_in(text, 100, 8192)); }});
    list.push_back({"--format", "NAME", "Taken as solve takes it, but the file's ending decides", [](Text) {}});
    method_.add_to(list);
    lanes_.add_to(list);
    view_.add_to(list);
    return list;
  }

  void run(std::ostream& /*out*/, const Monitor& monitor) override {
    world_.spare(output_);
    request_.lesson = lesson_named(world_.name());
    const Export& chosen = choose_export();
    request_.name = chosen.name;
    request_.format = format_for(chosen);
    if (!request_.lesson) read_study(monitor);
    write_file(output_, export_file(request_, monitor));
  }

 private:
  void read_study(const Monitor& monitor) {
    request_.is_dark = view_.is_dark();
    request_.study = lanes_.study(world_.load(), method_);
    request_.viewpoint = view_.viewpoint(request_.study, method_.sweeps());
    const Lane& first = request_.study.lanes.front();
    if (first.learning)
      request_.viewpoint.position =
          positions_after(request_.study, {method_.sweeps().value_or(first.episodes)}, monitor).front();
    if (!view_.names_arrows() && request_.name == "filmstrip") request_.viewpoint.arrows = ArrowMode::greedy;
    read_varied_parameters();
  }

  std::string ending() const { return lower_case(to_utf8(output_.extension())); }

  const Export& choose_export() const {
    const char* implied = request_.lesson            ? "handout"
                          : ending() == ".gif"       ? (varied_ ? "sweep" : "run")
                          : !request_.sweeps.empty() ? "filmstrip"
                          : against_                 ? "phase-map"
                          : ending() == ".csv"       ? "table"
                                                     : "grid";
    const Export& chosen = named_ ? *named_ : export_named(implied);
    const auto refuse_if = [&](bool is_wrong, std::string_view flag) {
      if (is_wrong)
        throw InputError(fmt::format("{} does not apply to the figure {}; see --figure", flag, chosen.name));
    };
    refuse_if(!request_.sweeps.empty() && chosen.usual_sweeps.empty() && chosen.name != "run", "--filmstrip");
    refuse_if(request_.lesson && chosen.name != "handout", "a lesson");
    refuse_if(against_ && chosen.varies < 2, "--against");
    refuse_if(varied_ && chosen.varies == 0, "--vary");
    refuse_if((from_ || to_) && chosen.name != "sweep", from_ ? "--from" : "--to");
    return chosen;
  }

  Format format_for(const Export& chosen) const {
    std::vector<std::string_view> endings;
    for (const Format format : chosen.formats) {
      if (info(format).ending == ending()) return format;
      endings.push_back(info(format).ending);
    }
    throw InputError(fmt::format("{}: the name of a file for the figure {} must end in one of {}", to_utf8(output_),
                                 chosen.name, listed(endings)));
  }

  void read_varied_parameters() {
    const World& world = request_.study.world;
    std::vector<SliderParameter> sliders = slider_parameters_of(parameters_of(world), world, world);
    const auto varied_name = [&](std::string_view flag, const std::optional<std::string>& text) -> std::string {
      if (!text) return {};
      const Parameter wanted = parameter_named(flag, world, *text);
      const auto found = std::ranges::find(sliders, wanted, &SliderParameter::parameter);
      return found != sliders.end() ? found->name
                                    : sliders.emplace_back(SliderParameter::of({wanted, *text}, world, world)).name;
    };
    const std::array names = {varied_name("--vary", varied_), varied_name("--against", against_)};
    request_.sliders = chosen_parameters(sliders, names, world);
    const Parameter parameter = request_.sliders[0].parameter;
    const auto end = [&](std::string_view flag, const std::optional<std::string>& text) -> std::optional<double> {
      try {
        return text ? std::optional(number_in(*text, parameter.lowest(), parameter.highest())) : std::nullopt;
      } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", flag, error.what()));
      }
    };
    request_.from = end("--from", from_);
    request_.to = end("--to", to_);
  }

  WorldOptions world_;
  MethodOptions method_;
  LaneOptions lanes_;
  ViewOptions view_;
  std::filesystem::path output_;
  const Export* named_ = nullptr;
  std::optional<std::string> varied_;
  std::optional<std::string> against_;
  std::optional<std::string> from_;
  std::optional<std::string> to_;
  ExportRequest request_;
};

}  // namespace

std::unique_ptr<Command> make_render_command() {
  return std::make_unique<RenderCommand>();
}

}  // namespace gridsweep
