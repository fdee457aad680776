#include "app/document/files/world_files.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "app/document/explore/checker.hpp"
#include "app/document/files/dialogs.hpp"
#include "app/document/files/recent_files.hpp"
#include "app/document/tasks/io_tasks.hpp"
#include "core/io/model_arrays.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"

namespace gridsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t slow_file_bytes = 4'000'000;

}  // namespace

std::string stem_from(std::string_view text, std::string_view usual) {
  std::string stem;
  for (const char c : lower_case(shortened(text, {1}, 30))) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 || std::isalnum(byte) != 0)
      stem += c;
    else if (!stem.empty() && stem.back() != '-')
      stem += '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? std::string(usual) : stem;
}

std::string suggested_stem(const Document::Version& version) {
  const Origin& origin = version.record->origin;
  if (!origin.file.empty()) return to_utf8(origin.file.stem());
  return origin.preset.empty() ? stem_from(version.study.world.title, "world") : origin.preset;
}

std::string title_of(const Document::Version& version) {
  const std::string& title = version.study.world.title;
  return title.empty() ? name_of(version) : title;
}

std::string name_of(const Document::Version& version) {
  const fs::path& file = version.record->origin.file;
  const std::string& title = version.study.world.title;
  return !file.empty() ? file_name(file) : !title.empty() ? title : "Untitled world";
}

WorldFiles::WorldFiles(Workspace& workspace) : workspace_(workspace), watch_([this] { workspace_.host.wake(); }) {}

void WorldFiles::read(auto reading, auto then) {
  workspace_.files.in_background(
      [this, number = ++readings_, reading = std::move(reading), then = std::move(then)](const Monitor&) {
        return [this, number, then, result = reading()] {
          if (number == readings_) then(result);
        };
      });
}

void WorldFiles::open(const fs::path& path) {
  const fs::path file = absolute(path).lexically_normal();
  if (has_ending(file, lesson_ending) && workspace_.files.open_lesson) {
    workspace_.files.open_lesson(file);
    add_recent_file(workspace_.host.settings_folder(), file);
    return;
  }
  if (stamp_of(file).size > slow_file_bytes) workspace_.notify("Reading " + file_name(file) + "…");
  read([file] { return ImportPreview::of_file({.file = file}); },
       [this](ImportPreview result) {
         preview = std::move(result);
         if (preview->imported && preview->imported->is_world_file) accept_preview();
       });
}

void WorldFiles::drop(const fs::path& path) {
  if (workspace_.checker->is_showing() && !has_ending(path, ".toml"))
    workspace_.checker->take_file(path);
  else
    open(path);
}

void WorldFiles::open_text(std::string text) {
  if (trimmed(text).empty()) throw InputError("There is no text on the clipboard.");
  read([text = std::move(text),
        world = workspace_.document.study().world] { return ImportPreview::of_pasted(text, world); },
       [this](ImportPreview result) { preview = std::move(result); });
}

void WorldFiles::open_generated(std::function<World()> generate) {
  read(std::move(generate), [this](World world) { workspace_.open(std::move(world)); });
}

void WorldFiles::answer(const std::string& flag, const std::string& answer) {
  if (preview) preview->origin.answers[flag] = answer;
  try_again();
}

void WorldFiles::forget_answers() {
  if (preview) preview->origin.answers.clear();
  try_again();
}

void WorldFiles::try_again() {
  if (preview)
    read([asked = *preview] { return asked.tried(); }, [this](ImportPreview result) { preview = std::move(result); });
}

void WorldFiles::accept_preview() {
  if (!preview || !preview->imported) return;
  if (Document::Record& record = *workspace_.document.now().record; record.origin.file == preview->origin.file)
    record.is_last_copy = false;
  workspace_.open(preview->imported->world, preview->origin, preview->imported->policies);
  note_opened(preview->origin);
  cancel();
}

void WorldFiles::cancel() {
  preview.reset();
  ++readings_;
}

void WorldFiles::note_opened(const Origin& origin) {
  if (origin.file.empty()) return;
  Dialogs& dialogs = *workspace_.files.dialogs;
  if (origin.is_imported) dialogs.protect(origin.file);
  dialogs.folder = origin.file.parent_path();
  watch_.note(origin);
  add_recent_file(workspace_.host.settings_folder(), origin.file);
}

void WorldFiles::reload() {
  reload(true);
}

void WorldFiles::reload(bool is_asked_for) {
  Document& document = workspace_.document;
  read([origin = document.origin()] { return ImportPreview::of_file(origin); },
       [this, &document, is_asked_for, record = document.now().record](ImportPreview result) {
         if (record != document.now().record) return;
         if (!is_asked_for && document.now().has_changes()) {
           workspace_.notify(result.name + " has changed on disk. Your unsaved edits stay; File has Reload.", true);
         } else if (result.imported) {
           Study study = document.study();
           study.replace_world(std::move(result.imported->world));
           study.set_drawn_policies(result.imported->policies);
           record->is_last_copy = false;
           document.open(std::move(study), result.origin);
           watch_.note(result.origin);
           workspace_.notify("Reloaded " + result.name + ".");
         } else if (is_asked_for || result.problem.empty()) {
           preview = std::move(result);
         } else {
           workspace_.notify(result.problem, true);
         }
       });
}

void WorldFiles::save(const Document::Version& version) {
  const Origin& origin = version.record->origin;
  if (origin.has_world_file())
    write(version, origin.file, true);
  else
    save_as(version);
}

void WorldFiles::save_as(const Document::Version& version) {
  workspace_.files.ask_path({.saving = true,
                             .title = "Save the world",
                             .suggested_name = suggested_stem(version) + ".toml",
                             .endings = {".toml"},
                             .folder = version.record->origin.file.parent_path()},
                            [this, version](const fs::path& path) {
                              if (has_ending(path, lesson_ending))
                                fail({file_name(path)}, "this ending is for lessons; choose another name");
                              write(version, absolute(path).lexically_normal(), false);
                            });
}

void WorldFiles::write(const Document::Version& version, const fs::path& path, bool checks_for_changes) {
  if (!saving_.expired()) {
    waiting_saves_.emplace_back([=, this] { write(version, path, checks_for_changes); });
    return;
  }
  const auto turn = std::make_shared<bool>();
  saving_ = turn;
  const auto ask_first = [=, this] {
    workspace_.files.dialogs->ask(
        changed_on_disk(path, [=, this] { save_as(version); }, [=, this] { write(version, path, false); }));
  };
  const auto io_task = [=, this, known = version.record->origin](const Monitor&) -> std::function<void()> {
    if (checks_for_changes && has_changed(path, known.stamp)) return ask_first;
    write_file(path, format_world(version.study.world, known.comments, version.study.drawn_policies()));
    return [this, turn, version, origin = Origin{.file = path, .stamp = stamp_of(path), .comments = known.comments}] {
      *version.record = {origin, version.study.world, version.edit};
      note_opened(origin);
      workspace_.notify("Saved " + repaired_utf8(to_utf8(origin.file)));
    };
  };
  workspace_.files.in_background(io_task, true);
}

void WorldFiles::export_model() {
  const auto write_arrays =
      [this, world = workspace_.document.study().world_of(workspace_.lane_index())](const fs::path& path) {
        workspace_.files.in_background(
            [=, this](const Monitor& monitor) {
              write_file(path, format_model_arrays(Model(world), ArrayLayout::by_size, monitor).bytes);
              return [=, this] {
                workspace_.notify("Wrote " + file_name(path) +
                                  ". Its array “readme” states the axes and the order of the actions.");
              };
            },
            true);
      };
  workspace_.files.ask_path({.saving = true,
                             .title = "Export P and R for NumPy",
                             .suggested_name = suggested_stem(workspace_.document.now()) + ".npz",
                             .endings = {".npz"}},
                            write_arrays);
}

void WorldFiles::follow_file() {
  Document::Record& record = *workspace_.document.now().record;
  const std::optional<FileStamp> change = watch_.take_change(record.origin);
  if (!change) return;
  // Until the file has been read, there is no telling whether it still holds a world.
  record.is_last_copy = *change != record.origin.stamp;
  wants_reload_ = record.is_last_copy && change->size > 0;
  if (change->size == 0) workspace_.notify(gone_from_disk(record.origin.file), true);
}

void WorldFiles::check_file() {
  Document::Record& record = *workspace_.document.now().record;
  record.is_last_copy |= watch_.has_missed_change(record.origin);
}

void WorldFiles::tick() {
  if (saving_.expired() && !waiting_saves_.empty()) {
    waiting_saves_.front()();
    waiting_saves_.pop_front();
  }

  const Document& document = workspace_.document;
  if (!workspace_.files.io_tasks->is_writing()) follow_file();
  if (!workspace_.files.has_dialog() && std::exchange(wants_reload_, false) && document.now().record->is_last_copy)
    reload(false);

  const auto& kept = document.set_aside();
  if (std::exchange(set_aside_, kept.size()) < kept.size())
    workspace_.notify("Your unsaved edits to " + name_of(kept.back()) + " are kept under File, Open recent.");
}

}  // namespace gridsweep
