#include "app/document/export/exporter.hpp"

#include <fmt/format.h>

#include "app/document/explore/parameter_sliders.hpp"
#include "app/document/files/world_files.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

void write_in_background(Workspace& workspace, ExportRequest request, const std::filesystem::path& path) {
  workspace.notify("Saving " + file_name(path) + "…");
  workspace.files.in_background(
      [&workspace, request = std::move(request), path](const Monitor& monitor) -> std::function<void()> {
        write_file(path, export_file(request, monitor));
        return [&workspace, name = repaired_utf8(to_utf8(path))] { workspace.notify("Saved " + name); };
      },
      true);
}

}  // namespace

Exporter::Exporter(Workspace& workspace)
    : workspace_(workspace),
      preview([this](const Question& question, const Monitor& monitor,
                     const auto& publish) { make_preview(question, monitor, publish); },
              [&host = workspace.host] { host.wake(); }) {}

void Exporter::open() {
  is_open_ = true;
  workspace_.set_playing(false);
  if (workspace_.lecture.is_open()) choices.lesson = std::make_shared<const Lesson>(workspace_.lecture.lesson());
  if (!choices.lesson) choices.lesson = std::make_shared<const Lesson>(shipped_lessons().front().lesson());
}

void Exporter::choose(const Export& chosen) {
  if (chosen.usual_sweeps != export_named(choices.name).usual_sweeps) choices.sweeps.clear();
  choices.name = chosen.name;
  if (std::ranges::find(chosen.formats, choices.format) == chosen.formats.end() || chosen.is_on_paper)
    choices.format = chosen.formats.front();
  page = 0;
}

ExportRequest Exporter::applied(ExportRequest request) const {
  request.study = workspace_.document.study();
  request.sliders = {chosen_parameter(workspace_, 0), chosen_parameter(workspace_, 1)};
  request.viewpoint = workspace_.viewpoint;
  if (const Workspace::Shown& shown = workspace_.shown(); workspace_.is_current() && shown->is_final)
    request.known = shown;
  // An animation shows the whole run, wherever the timeline stands.
  if (request.name == "run") request.viewpoint.position.reset();
  if (request.name == "filmstrip") request.viewpoint.arrows = filmstrip_arrows;
  return request;
}

ExportRequest Exporter::request() const {
  return applied(choices);
}

void Exporter::make_preview(const Question& question, const Monitor& monitor,
                            const std::function<void(Preview)>& publish) {
  const auto& [request, index] = question;
  if (!made_ || !(made_->first == request)) made_ = {request, make_product(request, monitor)};
  const Product& product = made_->second;
  publish({std::make_shared<const Page>(product.page(std::min(index, product.count - 1), monitor)), product.count});
}

void Exporter::save() {
  const std::string subject =
      choices.name == "handout"
          ? "lesson"
          : fmt::format("{}-{}", suggested_stem(workspace_.document.now()), workspace_.lane().method_name());
  // A typed ending chooses the format, if the export has it.
  std::vector<Format> offered = export_named(choices.name).formats;
  std::ranges::stable_partition(offered, [&](Format format) { return format == choices.format; });
  std::vector<std::string> endings;
  for (const Format format : offered) endings.emplace_back(info(format).ending);
  workspace_.files.ask_path({.saving = true,
                             .title = "Export",
                             .suggested_name = fmt::format("{}-{}{}", subject, choices.name, endings.front()),
                             .endings = endings},
                            [this, offered, asked = request()](const std::filesystem::path& path) mutable {
                              asked.format = *std::ranges::find_if(
                                  offered, [&](Format format) { return has_ending(path, info(format).ending); });
                              close();
                              write_in_background(workspace_, asked, path);
                            });
}

void Exporter::save_quick_picture() {
  // Counting on from the last, since that one may not be on the disk yet.
  std::filesystem::path path;
  while (path.empty() || std::filesystem::exists(path))
    path = workspace_.host.pictures_folder() / fmt::format("gridsweep-{}.png", ++last_picture_);
  write_in_background(workspace_, applied({.is_dark = workspace_.preferences.dark}), path);
}

}  // namespace gridsweep
