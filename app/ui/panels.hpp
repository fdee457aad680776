// The parts of the window. Each is a function of the workspace, drawn afresh in every frame.
#pragma once

#include "app/ui/ui.hpp"

namespace gridsweep {

/// What the side panels point at on the grid in this frame.
struct Pointing {
  std::optional<State> lit;
  std::optional<Action> action;
  std::vector<ActionSet> preview;
};

void top_bar(Ui& ui, const Box& box);
void world_menu(Ui& ui, const Box& box);

/// These take the height that they need off `space`.
void parameters_card(Ui& ui, Box& space, bool is_alone);
void caption_card(Ui& ui, Box& space);
void method_rows(Ui& ui, Box& space);
void learner_rows(Ui& ui, Box& space);

double parameters_height(Ui& ui);

void detail_card(Ui& ui, const Box& box, Pointing& pointing);
void transport_card(Ui& ui, const Box& box);
void stage(Ui& ui, Box box, const Pointing& pointing);

/// A click or a stroke on the grid while the policy is being drawn.
void draw_policy(Ui& ui, const Touch& touch, const GridFrame& frame);

/// The editor's card, and the mouse on the grid while it is open.
void editor_panel(Ui& ui, const Box& box);
void edit_grid(Ui& ui, const Touch& touch, const GridFrame& frame);

/// Whichever question, path or import is waiting for the user.
void file_dialogs(Ui& ui);
void import_dialog(Ui& ui);
void new_world_dialog(Ui& ui);
void recent_dialog(Ui& ui);

void lessons_menu(Ui& ui, const Box& box);
void scene_editor(Ui& ui);

void export_dialog(Ui& ui);

void run_keys(Ui& ui);
void key_overview(Ui& ui);

}  // namespace gridsweep
