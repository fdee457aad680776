// The editor's state, and its edits. Each goes through `apply_edit`, so the world is valid after every one.
#pragma once

#include "app/document/state/workspace.hpp"
#include "core/model/regions.hpp"

namespace gridsweep {

enum class EditorPage : std::uint8_t { paint, moves, rewards, about };
enum class StrokeShape : std::uint8_t { brush, line, rectangle, fill };

struct StrokeInfo {
  StrokeShape id;
  const char* name;
  const char* help;
};

inline constexpr std::array strokes = {
    StrokeInfo{StrokeShape::brush, "Brush", "Paints the cells that the mouse goes over"},
    StrokeInfo{StrokeShape::line, "Line", "Paints from where a drag begins to where it ends"},
    StrokeInfo{StrokeShape::rectangle, "Rectangle", "Paints the block between the two ends of a drag"},
    StrokeInfo{StrokeShape::fill, "Fill", "Paints a cell and all those like it that are joined to it"}};

/// What a stroke puts down: a kind of cell, wind for its columns, or an extra reward.
enum class Paint : std::uint8_t { kind, wind, extra };

/// The kinds of cell that the editor can add.
enum class Behaviour : std::uint8_t { plain, terminal, jump, redirect };

Behaviour behaviour_of(const CellKind& kind);

struct Stroke {
  /// Each step paints on this afresh, so that a rectangle can shrink again.
  World before;
  Cell first;
  Cell last;
  Region region;
  bool keeps_starts = false;
  /// The document's state after the last step. Any other, as after an undo, ends the stroke.
  const Document::Record* record = nullptr;
  std::uint64_t edit = 0;
  bool is_over = false;
};

struct Editor {
  EditorPage page = EditorPage::paint;
  StrokeShape shape = StrokeShape::brush;
  int width = 1;
  Paint paint = Paint::kind;
  KindId kind = wall_kind;
  int wind = 1;
  double extra = 1;
  bool extra_is_on_entering = false;
  /// The next click on the grid says where the kind leads.
  bool is_aiming = false;
  /// The stroke under way, or the last one.
  std::optional<Stroke> stroke;
};

/// Makes `world` the open one, with its jumps and redirects mended. If it is not valid even so, a notice says why.
bool apply_edit(Workspace& workspace, World world, std::string_view gesture = {});
bool apply_edit(Workspace& workspace, const std::function<void(World&)>& change, std::string_view gesture = {});

/// Painting a start moves it, unless `keeps_starts`.
void begin_stroke(Workspace& workspace, Cell cell, bool keeps_starts);
void continue_stroke(Workspace& workspace, Cell cell);
/// Makes one cell plain floor.
void erase_cell(Workspace& workspace, Cell cell);

/// Adds a kind, and takes it up for painting.
void add_kind(Workspace& workspace, Behaviour behaviour);
/// These act on the kind in hand.
void set_behaviour(Workspace& workspace, Behaviour behaviour);
void aim_at(Workspace& workspace, Cell target, bool adds);

}  // namespace gridsweep
