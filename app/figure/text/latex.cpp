#include "app/figure/text/latex.hpp"

#include <map>
#include <optional>

#include <fmt/format.h>

#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

using Spellings = std::map<std::string_view, std::string>;

/// Pairs each character with a word, which goes into `pattern`.
void add(Spellings& spellings, std::string_view pattern, std::string_view characters, std::string_view words) {
  while (!characters.empty())
    spellings[take_character(characters)] = fmt::format(fmt::runtime(pattern), take_word(words));
}

Spellings make_spellings() {
  Spellings all = {{" ", "\\ "}, {"\u00a0", "~"}};
  add(all, "\\{}", "#%&_", "# % & _");
  add(all, "{}", "\"$^~`-", R"(\texttt{"} {\char36} \^{} \~{} \`{} {-})");
  add(all, "{}", "–—‘’“”…‐‑", R"({--} {---} {`} {'} {``} {''} \ldots{} {-} {-})");
  add(all, "${}$", "<>|\\{}*−′ο", R"(< > | \backslash \{ \} ^* - ' o)");
  add(all, "$\\{}$", "αβγδεζηθικλμνξπρστυφχψω",
      "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi "
      "psi omega");
  add(all, "$\\{}$", "ΓΔΘΛΞΠΣΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega");
  add(all, "$\\{}$", "↑→↓←↗↘↙↖⇑⇓⇒↔○",
      "uparrow rightarrow downarrow leftarrow nearrow searrow swarrow nwarrow Uparrow Downarrow Rightarrow "
      "leftrightarrow circ");
  add(all, "$\\{}$", "∞×·±∓≤≥≠≈∗‖∂∇∈✓•⋯⋮",
      "infty times cdot pm mp leq geq neq approx ast | partial nabla in surd bullet cdots vdots");
  add(all, "$_{{{}}}$", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢₖₜ", "0 1 2 3 4 5 6 7 8 9 + - i k t");
  add(all, "$^{{{}}}$", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵏᵗˣ°", R"(0 1 2 3 4 5 6 7 8 9 - k t x \circ)");
  return all;
}

std::optional<std::string_view> spelling(std::string_view letter) {
  static const Spellings spellings = make_spellings();
  const auto found = spellings.find(letter < " " || letter == "\x7f" ? " " : letter);
  if (found != spellings.end()) return found->second;
  const bool is_accented =
      letter >= "À" && letter <= "ÿ" && std::string_view("ÐÞðþ÷").find(letter) == std::string::npos;
  return letter.size() == 1 || is_accented ? std::optional(letter) : std::nullopt;
}

}  // namespace

std::string latex_text(std::string_view text) {
  const std::string valid = repaired_utf8(text);
  std::string latex;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view letter = take_character(rest);
    latex += spelling(letter).value_or(letter);
  }
  return latex;
}

bool latex_can_set(std::string_view text) {
  while (!text.empty())
    if (!spelling(take_character(text))) return false;
  return true;
}

std::string latex_file(std::string_view preamble, std::string_view body) {
  // LaTeX makes \@nodocument mean \relax once a document has begun.
  return fmt::format(R"(% Compile this file alone, or \input it in a document that loads the same packages.
\expandafter\ifx\csname @nodocument\endcsname\relax\def\gridsweepend{{}}\else
\documentclass{{article}}
{}
\pagestyle{{empty}}\setlength\parindent{{0pt}}
\def\gridsweepend{{\end{{document}}}}
\begin{{document}}
\fi
{}%
\gridsweepend
)",
                     preamble, body);
}

}  // namespace gridsweep
