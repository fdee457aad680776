// A text on its way to becoming the open world.
#pragma once

#include "app/document/origin.hpp"
#include "app/figure/world_sketch.hpp"
#include "core/io/import.hpp"

namespace gridsweep {

struct ImportPreview {
  std::shared_ptr<const std::string> text;
  /// For messages.
  std::string name;
  /// With the answers given so far.
  Origin origin;

  /// There is a world, or else a question or a problem. After an answer that will not do, there are both of those.
  std::optional<Imported> imported;
  std::optional<ImportQuestion> question;
  std::string problem;
  /// For `draw_world_sketch`.
  Shades sketch;

  /// Imports the text with the answers as they stand. That may take seconds.
  ImportPreview tried() const;
  /// Reads and imports `origin.file`.
  static ImportPreview of_file(Origin origin);
};

}  // namespace gridsweep
