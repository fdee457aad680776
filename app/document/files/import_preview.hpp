// A text on its way to becoming the open world.
#pragma once

#include "app/document/state/origin.hpp"
#include "app/figure/grid/world_sketch.hpp"
#include "core/io/import.hpp"

namespace gridsweep {

struct ImportPreview {
  std::shared_ptr<const std::string> text;
  /// For messages.
  std::string name;
  /// With the answers given so far.
  Origin origin;
  /// Whether it is also a table of values for the open world, which can be checked in place of being imported.
  bool is_table = false;

  /// There is a world, or else a question or a problem. After an answer that will not do, there are both of those.
  std::optional<Imported> imported;
  std::optional<ImportQuestion> question;
  std::string problem;
  /// A row for each symbol. After an answer that will not do, it is the one from before.
  Legend legend;
  /// For `draw_world_sketch`.
  Shades sketch;

  /// Imports the text with the answers as they stand. That may take seconds.
  ImportPreview tried() const;
  /// Reads and imports `origin.file`.
  static ImportPreview of_file(Origin origin);
  static ImportPreview of_pasted(std::string text, const World& open_world);
  /// The answer to `legend_flag` that adds `entry` to what has been said.
  std::string legend_with(const LegendEntry& entry) const;
};

}  // namespace gridsweep
