// One reader for each foreign format. Each fills the draft and returns the format's name.
#pragma once

#include "core/io/import_draft.hpp"

namespace gridsweep {

/// "type octile", "height 3", "width 5", "map", and rows of terrain.
std::string_view read_moving_ai(ImportSource& source, Draft& draft);

/// The autograder's `key: "value"` lines, with the rows under `grid: """`.
std::string_view read_cs188_test(ImportSource& source, Draft& draft);

/// A list of strings or of lists, amid any Python: FrozenLake, CS188 and AIMA.
std::string_view read_python(ImportSource& source, Draft& draft);

/// One character per cell, as in SFFF or S.#G.
std::string_view read_character_map(ImportSource& source, Draft& draft);

/// Cells between commas, semicolons, tabs, bars or spaces.
std::string_view read_sheet(ImportSource& source, Draft& draft);

/// Whether a word, or each word of a line, is mostly the characters of a map.
bool is_character_row(std::string_view line);

/// Adds one such word to the draft.
void add_character_row(ImportSource& source, Draft& draft, std::string_view row);

}  // namespace gridsweep
