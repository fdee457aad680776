// Figures as pages of their own, each of the size that it needs.
#pragma once

#include "app/figure/charts/chart.hpp"
#include "app/figure/explain/inspector.hpp"
#include "app/figure/grid/board.hpp"
#include "app/figure/pages/page.hpp"

namespace gridsweep {

/// Around what a page shows.
inline constexpr double page_margin = 20;

/// Animations are not printed, and hatching would make them flicker.
enum class Medium : std::uint8_t { print, screen };

Page boards_plate(const Theme& theme, std::span<const Panel> panels, const Camera& camera, const Marks& marks,
                  Medium medium = Medium::print);

Page backup_plate(const Theme& theme, const Panel& panel, const Explanation& explanation, std::optional<Action> action);

/// Each panel beside its arrows. The panels share one colour scale.
Page filmstrip_plate(const Theme& theme, std::span<const Panel> panels, ArrowMode arrows);

/// Takes a line off the top of `space`.
void draw_plate_title(Figure& figure, std::string_view title, Box& space);

Page chart_plate(const Theme& theme, const Chart& chart, std::string_view title);

/// The two next to each other. The left one sets the height.
Page side_by_side(const Page& left, const Page& right, double right_width);

/// Makes the page longer, by a paragraph at its foot.
void add_caption(Page& page, std::string_view caption);

}  // namespace gridsweep
