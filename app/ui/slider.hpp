// A labelled slider with a field to type in.
#pragma once

#include "app/figure/charts/slider_scale.hpp"
#include "app/ui/ui.hpp"

namespace gridsweep {

struct Slider {
  std::string label;
  std::string help;
  SliderScale scale;
  double value = 0;
  /// What the reset button gives.
  double usual = 0;
  /// What may be typed.
  double lowest = 0;
  double highest = 1;
  /// Values to mark on the track, rising.
  std::vector<double> ticks;
  /// A word for the top of the scale, such as "exact".
  std::string top_word;
  /// Where the label may not be the only one of its kind.
  std::string name;
};

/// Takes a row off `space`. Returns the new value when the user gives one.
std::optional<double> slider(Ui& ui, Box& space, const Slider& described);

/// A field for a number. Anything else gets a notice, and changes nothing.
std::optional<double> number_field(Ui& ui, const Box& box, std::string_view name, const std::string& text,
                                   double lowest, double highest);

/// The track and the knob alone.
void draw_track(Ui& ui, const Box& track, double share, bool is_hot);

}  // namespace gridsweep
