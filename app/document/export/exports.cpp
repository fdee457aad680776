#include "app/document/export/exports.hpp"

#include <fmt/format.h>

#include "app/document/export/export_makers.hpp"
#include "core/io/number.hpp"
#include "core/io/text.hpp"
#include "core/solve/convergence.hpp"

namespace gridsweep {
namespace {

std::vector<Export> make_exports() {
  using enum Format;
  const std::vector picture = {png, svg, pdf, tikz};
  const std::vector chart = {png, svg, pdf, tikz, csv};
  const std::vector sheets = {pdf, png, svg};
  return {
      {"grid", "Grid", "The grid as it is shown, or all the lanes of a comparison", picture, make_grid},
      {"filmstrip", "Filmstrip", "Chosen sweeps, each with its values beside its arrows", picture, make_filmstrip,
       "0, 1, 2, 3, 10, inf"},
      {"backup", "Backup diagram", "The selected cell's backup, with its arithmetic", picture, make_backup},
      {"gallery", "Policy gallery", "Every optimal policy along one parameter", picture, make_gallery, "", 1},
      {"phase-map", "Phase map", "The optimal route over two parameters", picture, make_phase_map, "", 2},
      {"run", "Animated run", "The method sweep by sweep, with the backup of the selected cell", {gif}, make_run},
      {"sweep", "Animated parameter", "The grid as one parameter moves through its range", {gif}, make_sweep, "", 1},
      {"table", "Table", "The numbers on the grid", {csv, latex}, make_table},
      {"convergence", "Convergence chart", "The error after each sweep", chart, make_convergence},
      {"response", "Response curves", "The selected cell's V* and Q* against one parameter", chart, make_response, "",
       1},
      {"rollouts", "Rollout returns", "The returns of episodes that follow the arrows", chart, make_rollouts},
      {"learning", "Learning curves", "Each learner's return per episode", chart, make_learning},
      {"handout", "Lesson handout", "Each scene of a lesson, with its caption", {pdf}, make_handout, "", 0, true},
      {"worksheet", "Worksheet", "The map and its rules, and blank grids to fill in", sheets, make_worksheet, "1, 2, 3",
       0, true},
      {"answer-key", "Answer key", "The worksheet, filled in", sheets, make_answer_key, "1, 2, 3", 0, true},
  };
}

Pixels pixels_of(const Page& page, const ExportRequest& request) {
  constexpr double longest_side = 16384;
  const double usual =
      request.format == Format::gif ? std::min(1.0, 1200 / page.width) : std::clamp(3200 / page.width, 1.0, 2.0);
  // A hair less, so that rounding up gives the very width that was asked for.
  const double scale = request.width > 0 ? (request.width - 1e-6) / page.width : usual;
  return rasterise(page, std::min(scale, longest_side / page.height));
}

}  // namespace

SweepList sweeps_in(std::string_view text) {
  constexpr std::size_t most = 24;
  std::string words = lower_case(text);
  std::ranges::replace(words, ',', ' ');
  SweepList sweeps;
  std::string_view rest = words;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const std::optional<double> number = parse_number(word);
    if (word == "inf" || word == "∞")
      sweeps.emplace_back();
    else if (number && *number >= 0 && *number <= most_passes && *number == std::floor(*number))
      sweeps.emplace_back(static_cast<std::int64_t>(*number));
    else
      throw InputError(fmt::format("{} is not a count of sweeps from 0 to {}, or inf", in_quotes(word), most_passes));
  }
  if (sweeps.empty() || sweeps.size() > most)
    throw InputError(fmt::format("list 1 to {} sweeps, as in 0,1,2,inf", most));
  return sweeps;
}

std::span<const Export> exports() {
  static const std::vector<Export> table = make_exports();
  return table;
}

const Export& export_named(std::string_view name) {
  return *std::ranges::find(exports(), name, &Export::name);
}

Product product_of(std::vector<Page> pages) {
  const std::size_t count = pages.size();
  return {count, [pages = std::move(pages)](std::size_t index, const Monitor&) { return pages[index]; }};
}

Product product_of(Page page) {
  return product_of(std::vector<Page>{std::move(page)});
}

Product make_product(const ExportRequest& request, const Monitor& monitor) {
  const Export& chosen = export_named(request.name);
  Product product = chosen.make(request, monitor);
  if (product.table && !request.caption.empty()) product.table->title = request.caption;
  if (request.format == Format::csv && product.table) product.table->title.clear();
  if (request.format == Format::csv || request.format == Format::latex) {
    product.page = product_of(table_page(product.table.value_or(Table()), paper_theme)).page;
  } else if (!chosen.is_on_paper) {
    product.page = [bare = std::move(product.page), caption = request.caption](std::size_t index,
                                                                               const Monitor& watch) {
      Page page = bare(index, watch);
      add_caption(page, caption);
      return page;
    };
  }
  return product;
}

std::string export_file(const ExportRequest& request, const Monitor& monitor) {
  const Product product = make_product(request, monitor);
  const auto page = [&](std::size_t index) {
    monitor.check();
    return product.page(index, monitor);
  };
  switch (request.format) {
    case Format::png:
      return to_png(pixels_of(page(0), request));
    case Format::svg:
      return to_svg(page(0));
    case Format::tikz:
      return to_tikz(page(0));
    case Format::gif:
      return to_gif(
          product.count, [&](std::size_t index) { return pixels_of(page(index), request); }, product.seconds_per_frame);
    case Format::latex:
      return to_latex(product.table.value_or(Table()));
    case Format::csv:
      return to_csv(product.table.value_or(Table()));
    case Format::pdf:
      break;
  }
  std::vector<Page> pages;
  pages.reserve(product.count);
  for (std::size_t index = 0; index < product.count; ++index) pages.push_back(page(index));
  return to_pdf(pages);
}

}  // namespace gridsweep
