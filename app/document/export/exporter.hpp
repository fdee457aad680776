// Exporting from the window: the choices in the dialog, its preview, and saving.
#pragma once

#include "app/document/export/exports.hpp"
#include "app/document/tasks/latest.hpp"

namespace gridsweep {

class Workspace;

class Exporter {
 public:
  /// A request, and which of its pages or frames to show.
  using Question = std::pair<ExportRequest, std::size_t>;

  struct Preview {
    std::shared_ptr<const Page> page;
    std::size_t count = 1;
  };

  explicit Exporter(Workspace& workspace);

  void open();
  void close() { is_open_ = false; }
  bool is_open() const { return is_open_; }
  /// Keeps the format if the export has it.
  void choose(const Export& chosen);

  /// The choices, applied to what the window shows.
  ExportRequest request() const;
  /// Asks where, and then writes the file in the background.
  void save();
  /// Saves the grid with no dialog to interrupt a lecture, and never over another file.
  void save_quick_picture();

  /// Its study and its viewpoint are not used.
  ExportRequest choices;
  ArrowMode filmstrip_arrows = ArrowMode::greedy;
  std::size_t page = 0;

 private:
  ExportRequest applied(ExportRequest request) const;
  void make_preview(const Question& question, const Monitor& monitor, const std::function<void(Preview)>& publish);

  Workspace& workspace_;
  bool is_open_ = false;
  int last_picture_ = 0;
  /// The worker's own, so that turning a page does not solve again.
  std::optional<std::pair<ExportRequest, Product>> made_;

 public:
  Latest<Question, Preview> preview;
};

}  // namespace gridsweep
