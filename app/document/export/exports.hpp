// The one table of exports. The window's dialog, its one-key picture and `gridsweep-cli render` all read it.
#pragma once

#include "app/document/explore/parameter_work.hpp"
#include "app/document/lessons/lesson.hpp"
#include "app/figure/pages/table.hpp"

namespace gridsweep {

/// An index into `formats`.
enum class Format : std::uint8_t { png, svg, pdf, tikz, gif, latex, csv };

struct FormatInfo {
  std::string_view title;
  std::string_view ending;
  std::string_view help;
};

inline constexpr auto formats = std::to_array<FormatInfo>({
    {"PNG", ".png", "Pixels, which every program takes"},
    {"SVG", ".svg", "Sharp at any size, with text that can be edited"},
    {"PDF", ".pdf", "Sharp at any size, for printing and for LaTeX"},
    {"TikZ", ".tex", "Drawing commands for LaTeX"},
    {"GIF", ".gif", "An animation that loops"},
    {"LaTeX", ".tex", "A table, rounded as on the screen"},
    {"CSV", ".csv", "The numbers in full, for spreadsheets"},
});

constexpr const FormatInfo& info(Format format) {
  return formats[static_cast<std::size_t>(format)];
}

/// Counts of sweeps, or of a learner's episodes. None stands for the limit.
using SweepList = std::vector<std::optional<std::int64_t>>;

/// Reads "0, 1, 10, inf". Throws InputError.
SweepList sweeps_in(std::string_view text);

struct ExportRequest {
  Study study;
  Viewpoint viewpoint;
  /// A name in `exports()`.
  std::string_view name = "grid";
  Format format = Format::png;
  bool is_dark = false;
  std::string caption;
  /// Empty for the export's usual ones.
  SweepList sweeps;
  /// The parameter to vary, and the one to vary it against.
  std::array<SliderParameter, 2> sliders;
  /// The ends of an animated parameter's range, where they are not its slider's.
  std::optional<double> from;
  std::optional<double> to;
  std::shared_ptr<const Lesson> lesson;
  /// Of a PNG or a GIF, in pixels. 0 for the usual.
  int width = 0;
  /// The study as the viewpoint sees it, where that has been worked out already.
  std::shared_ptr<const Snapshot> known;

  const Theme& theme() const { return is_dark ? dark_theme : paper_theme; }
  friend bool operator==(const ExportRequest&, const ExportRequest&) = default;
};

/// What an export makes, before it is put in a format.
struct Product {
  /// Pages, or the frames of an animation. They are made on demand, and best in order.
  std::size_t count = 1;
  std::function<Page(std::size_t, const Monitor&)> page;
  std::optional<Table> table;
  double seconds_per_frame = 0;
};

struct Export {
  std::string_view name;
  std::string_view title;
  std::string_view help;
  /// The first is the usual one.
  std::vector<Format> formats;
  /// Throws InputError or Cancelled.
  Product (*make)(const ExportRequest&, const Monitor&);
  /// Where it reads `ExportRequest::sweeps`, the usual ones.
  std::string_view usual_sweeps;
  /// How many parameters it varies.
  int varies = 0;
  bool is_on_paper = false;
};

std::span<const Export> exports();

/// The export must exist.
const Export& export_named(std::string_view name);

Product make_product(const ExportRequest& request, const Monitor& monitor = {});

/// The bytes of the file.
std::string export_file(const ExportRequest& request, const Monitor& monitor = {});

}  // namespace gridsweep
