// The steps of an import, and what they hand on. Every format takes the same steps: find the rectangle of tokens, read
// the settings that belong to it, and apply a legend. A step asks where the text can mean two things.
#pragma once

#include <set>

#include "core/io/import.hpp"
#include "core/io/sheet.hpp"
#include "core/io/text.hpp"

namespace gridsweep {

/// Those from the lake on come from courses whose moves slip.
enum class ImportFormat : std::uint8_t { sheet, characters, list, moving_ai, lake, cs188_list, cs188_test, aima };

struct ImportSetting {
  std::string_view name;
  std::string_view value;
  /// Whether code hands it to the grid that was taken.
  bool is_tied = false;
};

/// The text, the rectangle of tokens in it, and the line to the user. Every view is into `text`.
struct Draft {
  Draft(std::string_view original, std::string_view file_name, const ImportAnswers& given);

  std::string line_of(std::string_view part) const { return std::to_string(place_of(part, text, name).line); }
  [[noreturn]] void fail_at(std::string_view part, std::string_view why) const {
    fail(place_of(part, text, name), why);
  }
  /// A question about the whole text has no `part`.
  [[noreturn]] void ask(std::optional<std::string_view> part, ImportQuestion question) const;
  std::optional<std::string_view> answer(std::string_view flag);
  /// An answer that must be a whole number from 1 to `most`.
  std::optional<std::size_t> counted_answer(std::string_view flag, std::size_t most);

  /// Takes the one of `grids` that --first-line names or the only one, or else asks.
  std::size_t choose_grid();
  /// Without a value, the token is a symbol.
  void add(std::string_view token, std::optional<double> value = {});
  void end_row(std::string_view row);

  bool contains(Cell at) const { return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns; }
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * columns + cell.column; }
  /// Whether every symbol is one of these, in any letter case.
  bool has_only(std::initializer_list<std::string_view> allowed) const;

  /// Without a terminal's colour codes, with LF line ends, and with the lines of drawn boxes in ASCII.
  std::string text;
  std::string_view name;
  const ImportAnswers& answers;
  /// The answers that no step has looked at.
  ImportAnswers unused;
  Legend given_legend;
  /// The start of the line that --first-line names.
  const char* first_line = nullptr;
  std::vector<std::string> notes;

  /// The text of each grid, and which was taken.
  Fields grids;
  std::size_t taken = 0;
  ImportFormat format = ImportFormat::sheet;
  int rows = 0;
  int columns = 0;
  Fields symbols;
  /// For each cell an index into `symbols`, or `number`. `numbers` goes by cell, as far as the last one.
  std::vector<std::uint8_t> cells;
  std::vector<double> numbers;
  static constexpr std::uint8_t number = 255;

  std::string title;
  std::vector<ImportSetting> settings;
  /// Where the names of settings begin that have been understood, whichever grid they belong to.
  std::set<const char*> understood;
  /// Symbols that a remark gives another meaning than the usual one.
  Fields redefined;
  /// Whether the code calls AIMA's GridMDP, which fixes how cells are counted.
  bool calls_grid_mdp = false;
  std::optional<std::vector<Cell>> terminals;
  std::optional<Cell> start;
};

void find_in_lines(Draft& draft, std::string_view text);
void find_in_code(Draft& draft);
/// Takes a line outside the rectangle: settings such as "gamma = 0.9", or else the title or a remark.
void read_caption(Draft& draft, std::string_view line);
/// Sets γ, the slip, the terminals and the start. Gives the step reward, if the text has one.
std::optional<double> read_settings(Draft& draft, World& world);
/// Makes the map and its kinds of cell. Gives the whole legend.
Legend apply_legend(Draft& draft, World& world);

bool is_setting_name(std::string_view name);
/// The note for a text that leaves γ or the slip at its default.
std::string default_note(Parameter::Field field, const World& world);
/// What a symbol such as # or S means in most formats, in any letter case.
std::optional<CellMeaning> usual_meaning(std::string_view symbol);
/// One token for each character, and an empty one for a space.
Fields characters_of(std::string_view row);
bool has_any(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace gridsweep
