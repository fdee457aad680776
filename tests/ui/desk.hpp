// A desktop for tests of files: a scratch folder, a clipboard, and no dialog of the system's unless a test answers one.
#pragma once

#include "app/document/state/host.hpp"
#include "tests/support/files.hpp"

namespace gridsweep::testing {

struct Desk : Host {
  void quit() override { has_quit = true; }
  std::filesystem::path settings_folder() const override { return settings.path(); }
  std::filesystem::path documents_folder() const override { return folder.path(); }
  void ask_path(const PathRequest&, const std::function<void(PathAnswer)>& reply) override { reply(system_answer); }
  std::string clipboard() const override { return copied; }
  void set_clipboard(const std::string& text) override { copied = text; }

  ScratchFolder folder;
  ScratchFolder settings;
  PathAnswer system_answer = {.has_failed = true};
  std::string copied;
  bool has_quit = false;
};

}  // namespace gridsweep::testing
