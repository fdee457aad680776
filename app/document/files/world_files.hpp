// Opening, importing, saving and reloading the world. All reading and writing is done by I/O tasks.
#pragma once

#include "app/document/files/file_watch.hpp"
#include "app/document/files/import_preview.hpp"
#include "app/document/state/workspace.hpp"

namespace gridsweep {

class WorldFiles {
 public:
  explicit WorldFiles(Workspace& workspace);

  /// A world file opens at once, another format gets a preview, and a lesson goes to `Files::open_lesson`.
  void open(const std::filesystem::path& path);
  /// Opens the file, or takes it as the table if the check is showing and it is not TOML.
  void drop(const std::filesystem::path& path);
  /// Gets a preview.
  void open_text(std::string text);
  void open_generated(std::function<World()> generate);
  /// Reads the open world's file again. Unsaved edits are set aside.
  void reload();
  /// Takes note of the file that the program was started on.
  void note_opened(const Origin& origin);

  void answer(const std::string& flag, const std::string& answer);
  void forget_answers();
  void accept_preview();
  /// Also drops what is still being read.
  void cancel();

  /// Asks for a path if the world has no world file yet.
  void save(const Document::Version& version);
  void save_as(const Document::Version& version);
  void export_model();

  void tick();
  /// For when the window is about to close, and cannot wait to be told.
  void check_file();

  std::optional<ImportPreview> preview;

 private:
  /// Hands what `reading` returns to `then`, unless a newer reading has begun.
  void read(auto reading, auto then);
  void try_again();
  void reload(bool is_asked_for);
  void follow_file();
  void write(const Document::Version& version, const std::filesystem::path& path, bool checks_for_changes);

  Workspace& workspace_;
  std::uint64_t readings_ = 0;
  /// Held from the start of a save to its end. Saves that come meanwhile wait their turn.
  std::weak_ptr<void> saving_;
  std::deque<std::function<void()>> waiting_saves_;
  /// A reload waits while a dialog is open.
  bool wants_reload_ = false;
  std::size_t set_aside_ = 0;
  FileWatch watch_;
};

/// Its file's name, or else its title.
std::string name_of(const Document::Version& version);

/// Its title, or else its file's name.
std::string title_of(const Document::Version& version);

/// `text` as a file name, without an ending, that every system allows. `usual` serves if nothing is left of it.
std::string stem_from(std::string_view text, std::string_view usual);

/// A file name for it, without an ending.
std::string suggested_stem(const Document::Version& version);

}  // namespace gridsweep
