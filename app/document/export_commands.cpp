// The Export menu.
#include "app/document/commands.hpp"
#include "app/document/quick_picture.hpp"

namespace gridsweep {

MenuCommands export_commands() {
  return {{"Export", "Save a picture", {"P"}, "Saves the grid as a PNG in your pictures folder", save_quick_picture}};
}

}  // namespace gridsweep
