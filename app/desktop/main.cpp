// The window's program: its arguments and its frame loop.
#include <chrono>
#include <iostream>
#include <utility>

#include <imgui.h>

#include "app/cli/method_options.hpp"
#include "app/cli/view_options.hpp"
#include "app/cli/world_options.hpp"
#include "app/desktop/heatmap_renderer.hpp"
#include "app/desktop/measure.hpp"
#include "app/desktop/window.hpp"
#include "app/document/files/autosaver.hpp"
#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/state/presets.hpp"
#include "app/ui/imgui_types.hpp"
#include "app/ui/interface.hpp"
#include "core/io/input_error.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

struct Options {
  WorldOptions world;
  MethodOptions method;
  ViewOptions view;
  std::optional<std::pair<int, int>> size;
  std::filesystem::path screenshot;
  std::filesystem::path transcript;
  bool measures = false;

  Flags flags() {
    using Text = const std::string&;
    Flags list;
    world.add_to(list, false);
    method.add_to(list);
    view.add_to(list);
    list.push_back({"--size", "WxH", "The size of the window", [this](Text text) { size = size_in(text, 320, 8192); }});
    list.push_back({"--screenshot", "FILE", "Save the window as a PNG once it has settled, then exit",
                    [this](Text text) { screenshot = path_from_utf8(text); }});
    list.push_back({"--transcript", "FILE", "Keep the text and the controls on the screen in this JSON file",
                    [this](Text text) { transcript = path_from_utf8(text); }});
    list.push_back({"--measure", "", "Time frames and sliders, print the result as JSON, then exit",
                    [this](Text) { measures = true; }});
    return list;
  }
};

double seconds_now() {
  static const auto start = std::chrono::steady_clock::now();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void pass_on_requests(Window& window, Interface& interface, Workspace& workspace) {
  if (window.take_close_request()) interface.after_typing([&workspace] { workspace.files.autosaver->close(); });
  if (std::filesystem::path dropped = window.take_dropped_file(); !dropped.empty())
    interface.after_typing([&workspace, file = std::move(dropped)] { workspace.files.worlds->drop(file); });
}

std::string window_title(const Workspace& workspace) {
  const Document::Version& version = workspace.document.now();
  return (version.is_unsaved() || workspace.lecture.is_unsaved() ? "• " : "") + title_of(version) + " – Gridsweep";
}

/// Where the command line's WORLD is.
Origin origin_of(const std::string& name) {
  if (name.empty() || find_preset(name)) return {.preset = name.empty() ? std::string(presets().front().name) : name};
  const std::filesystem::path file = absolute(path_from_utf8(name)).lexically_normal();
  // Standard input and pipes cannot be read again, or saved to.
  if (std::error_code error; name == "-" || !is_regular_file(file, error)) return {};
  return {.file = file, .stamp = stamp_of(file)};
}

void run_frames(Window& window, Workspace& workspace, const Options& options) {
  // ImGui needs a second frame to show what the first one did.
  constexpr int frames_per_event = 2;
  HeatmapRenderer heatmaps;
  Interface interface(workspace, &heatmaps);
  bool was_settled = false;
  for (int frames_left = frames_per_event; !window.has_quit();) {
    pass_on_requests(window, interface, workspace);
    Transcript transcript;
    heatmaps.begin_frame();
    window.render([&] {
      interface.draw(seconds_now(), window.content_scale(), options.transcript.empty() ? nullptr : &transcript);
    });
    // A list that has just grown gets its scroll bar in the frame after.
    if (const bool is_settled = workspace.is_settled(); !std::exchange(was_settled, is_settled) && is_settled)
      frames_left = frames_per_event;
    const bool is_last = --frames_left <= 0 && !Interface::has_input();
    if (is_last && workspace.is_settled() && !options.screenshot.empty()) {
      write_file(options.screenshot, to_png(window.read_pixels()));
      return;
    }
    window.present();
    window.set_title(window_title(workspace));
    if (!options.transcript.empty())
      write_file(options.transcript,
                 transcript.to_json(is_last && workspace.is_settled(), from_imgui(ImGui::GetIO().DisplaySize)));

    window.wait(is_last ? interface.seconds_until_due() : 0);
    frames_left = Interface::has_input() ? frames_per_event : std::max(frames_left, 1);
  }
}

void run_measurement(Window& window, Workspace& workspace) {
  HeatmapRenderer heatmaps;
  Interface interface(workspace, &heatmaps);
  const auto frame = [&] {
    double seconds = 0;
    heatmaps.begin_frame();
    window.render([&] {
      const double start = seconds_now();
      interface.draw(start, window.content_scale());
      seconds = seconds_now() - start;
    });
    window.present();
    window.wait(0);
    return seconds;
  };
  std::cout << measure(workspace, frame, seconds_now) << '\n' << std::flush;
}

int run(const std::vector<std::string>& arguments) {
  seconds_now();
  Options options;
  if (!read_arguments({"gridsweep", "A window for teaching Bellman equations on gridworlds.", options.flags()}, {},
                      arguments, std::cout))
    return 0;
  // A lesson brings its own worlds, so the window starts as it does with none.
  const std::filesystem::path argument = path_from_utf8(options.world.name());
  const bool is_lesson = has_ending(argument, lesson_ending) && exists(argument);
  const auto shipped = std::ranges::find(shipped_lessons(), options.world.name(), &ShippedLesson::name);
  if (is_lesson || shipped != shipped_lessons().end()) options.world = {};
  Origin origin = origin_of(options.world.name());
  Imported opened;
  // The preview can ask what the command line could only name a flag for.
  std::filesystem::path to_preview;
  try {
    opened = options.world.open();
  } catch (const Ambiguity&) {
    if (arguments.size() > 1 || origin.file.empty()) throw;
    to_preview = origin.file;
    options.world = {};
    origin = origin_of("");
    opened = options.world.open();
  }
  origin.take_from(opened);
  Study study{std::move(opened.world)};
  const Settings settings = study.lanes.front().settings = options.method.settings(study.world);
  study.set_drawn_policies(opened.policies);
  // Flags come before the file, whose policy is then still on offer.
  if (Settings& first = study.lanes.front().settings; settings != Settings()) {
    const auto drawn = settings.policy.table ? settings.policy.table : first.policy.table;
    first = settings;
    first.policy.table = drawn;
  }
  const Viewpoint viewpoint = options.view.viewpoint(study, options.method.sweeps());

  Window window(options.size);
  Workspace workspace(window, std::move(study), origin, viewpoint);
  if (Preferences& preferences = workspace.preferences; options.view.is_dark() && !preferences.dark)
    preferences.dark = preferences.is_dark_by_flag = true;
  if (options.screenshot.empty() && !options.measures) {
    workspace.files.worlds->note_opened(origin);
    if (!window.settings_folder().empty())
      workspace.files.autosaver->start_recovery(window.settings_folder() / "recovery");
  }
  if (shipped != shipped_lessons().end()) workspace.lecture.open(shipped->lesson());
  if (is_lesson) workspace.files.open_lesson(absolute(argument));
  if (!to_preview.empty()) workspace.files.worlds->drop(to_preview);
  workspace.request_work();
  if (options.measures)
    run_measurement(window, workspace);
  else
    run_frames(window, workspace, options);
  // A factorisation cannot be interrupted, and waiting for one would leave a dead window on the screen.
  if (!workspace.is_settled()) std::_Exit(0);
  return 0;
}

}  // namespace
}  // namespace gridsweep

int main(int argc, char** argv) {
  try {
    return gridsweep::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "gridsweep: " << error.what() << '\n';
    return dynamic_cast<const gridsweep::InputError*>(&error) ? 2 : 1;
  }
}
