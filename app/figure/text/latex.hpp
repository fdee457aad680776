// Text for LaTeX, spelled with commands that every installation has.
#pragma once

#include <string>
#include <string_view>

namespace gridsweep {

/// Prints as it reads, whatever it holds. Letters of other scripts stay as they are, for the document to set up.
std::string latex_text(std::string_view text);

/// Whether pdflatex can print the text with no further package.
bool latex_can_set(std::string_view text);

/// A file that compiles alone with this preamble, and that skips it when another document reads it with \input.
std::string latex_file(std::string_view preamble, std::string_view body);

}  // namespace gridsweep
