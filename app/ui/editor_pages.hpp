// The pages of the editor's card. Each is given the world as it was when the frame began.
#pragma once

#include "app/document/state/editor.hpp"
#include "app/ui/form.hpp"

namespace gridsweep {

void paint_page(Ui& ui, Box space, const World& world);
/// The settings of the kind in hand, below the palette.
void kind_rows(Ui& ui, Box& space, const World& world);

void moves_page(Ui& ui, Box& space, const World& world);
void rewards_page(Ui& ui, Box& space, const World& world);
void about_page(Ui& ui, Box& space, const World& world);

struct BehaviourWords {
  Behaviour id;
  const char* name;
  const char* meaning;
};

/// In the order of `Behaviour`.
inline constexpr std::array behaviours = {
    BehaviourWords{Behaviour::plain, "Reward cell", "Pays, and the episode goes on."},
    BehaviourWords{Behaviour::terminal, "Terminal", "Ends the episode."},
    BehaviourWords{Behaviour::jump, "Jump", "Any action there leads to another cell."},
    BehaviourWords{Behaviour::redirect, "Redirect", "Puts the agent elsewhere at once, like a cliff."}};

}  // namespace gridsweep
