// The test files of UC Berkeley's CS188 autograder.
#include <algorithm>

#include <fmt/format.h>

#include "core/io/import_formats.hpp"

namespace gridsweep {
namespace {

constexpr std::string_view triple_quote = R"(""")";

/// Keys that steer the autograder, and say nothing about the world.
constexpr std::array<std::string_view, 12> grading_keys = {
    "class",       "valueIterations", "iterations", "epsilon",    "learningRate",  "numExperiences",
    "parameterFn", "question",        "policy",     "pathVisits", "pathNotVisits", "numIterations"};

std::string_view unquoted(std::string_view value) {
  for (const std::string_view quote : {"\"", "'", "“"}) {
    if (!value.starts_with(quote)) continue;
    value.remove_prefix(quote.size());
    return trimmed(value.substr(0, value.find(quote == "“" ? "”" : quote)));
  }
  return trimmed(value.substr(0, value.find('#')));
}

void read_grid(const ImportSource& source, Draft& draft, std::string_view rows) {
  std::size_t count = 0;
  for (std::string_view rest = rows; !take_filled_line(rest).empty();) ++count;
  source.check_row_count(count, rows);
  for (auto line = take_filled_line(rows); !line.empty(); line = take_filled_line(rows)) {
    std::string_view rest = line;
    for (int column = 0; !rest.empty() && column <= max_side; ++column) draft.add(take_word(rest));
    draft.end_row(line);
  }
}

}  // namespace

std::string_view read_cs188_test(ImportSource& source, Draft& draft) {
  draft.numbers_are_exits = true;
  draft.defaults.moves.slip = 0.2;
  std::string_view text = source.text();
  bool has_begun = false;
  for (auto line = take_filled_line(text); !line.empty(); line = take_filled_line(text)) {
    if (line.starts_with('#')) continue;
    const std::size_t colon = line.find(':');
    // A title may have a colon too, but no quotes and no single word before it.
    const bool is_prose =
        line.find('"') == std::string_view::npos && trimmed(line.substr(0, colon)).find(' ') != std::string_view::npos;
    if (colon == std::string_view::npos || (is_prose && !has_begun)) {
      if (has_begun) source.fail(line, "this line has no key; write it as key: \"value\", or start a remark with #");
      draft.add_caption(line);
      continue;
    }
    has_begun = true;
    const std::string_view key = trimmed(line.substr(0, colon));
    std::string_view value = trimmed(line.substr(colon + 1));
    if (value.starts_with(triple_quote)) {
      text = source.text().substr(value.data() + triple_quote.size() - source.text().data());
      const std::size_t end = text.find(triple_quote);
      if (end == std::string_view::npos)
        source.fail(value, R"(this """ is never closed; put another below the last row)");
      value = text.substr(0, end);
      text.remove_prefix(end + triple_quote.size());
    } else {
      value = unquoted(value);
    }

    const auto is_key = [&](std::string_view known) { return lower_case(known) == lower_case(key); };
    if (is_key("grid")) {
      if (draft.rows() > 0) source.fail(key, "this is a second grid; keep one to a file");
      read_grid(source, draft, value);
    } else if (std::ranges::any_of(grading_keys, is_key)) {
      source.note(fmt::format("{} is for the autograder, and is not part of the world.", key));
    } else if (!draft.set(key, value)) {
      constexpr std::array<std::string_view, 4> keys = {"grid", "discount", "noise", "livingReward"};
      source.fail(key, fmt::format("unknown key {}; {}", in_quotes(key), suggestion(key, keys)));
    }
  }
  return "CS188 test file";
}

}  // namespace gridsweep
