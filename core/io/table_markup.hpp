// Takes the dressing off a table of values, and leaves its rows of fields.
#pragma once

#include <optional>
#include <string>

#include "core/io/sheet.hpp"

namespace gridsweep {

/// Without LaTeX's commands, Markdown's emphasis, box drawing and policy arrows. Every line stays where it was.
std::string without_markup(std::string_view text);

/// The rows of a LaTeX table or of nested brackets, in text that has been through `without_markup`.
/// Nothing for text that has neither, and is then a sheet.
std::optional<std::vector<Fields>> marked_rows(std::string_view plain);

}  // namespace gridsweep
