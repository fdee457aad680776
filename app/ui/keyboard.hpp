// Reads ImGui's input events as key presses, under the names that the command table uses.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsweep {

/// A letter or a key such as "Right" comes with its modifiers, as in "Ctrl+Shift+Z". Any other character is named by
/// what was typed, as in "?" or "Ctrl++", whichever key, Shift or AltGr the layout needs for it.
struct KeyPress {
  std::string name;
  bool is_repeat = false;
  /// A character from the keypad, whose key has also been pressed under a name such as "Keypad4".
  bool is_from_keypad = false;
};

/// What follows the modifiers in a name such as "Ctrl+Z".
std::string_view without_modifiers(std::string_view name);

class Keyboard {
 public:
  /// This frame's presses, in their order. Call it once in every frame.
  std::vector<KeyPress> read();

 private:
  /// The character that was typed, if no key has gone up or down since.
  unsigned held_character_ = 0;
  bool was_keypad_ = false;
};

}  // namespace gridsweep
