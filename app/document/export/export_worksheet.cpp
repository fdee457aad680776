// A worksheet and its answer key, which are the same sheets with and without the numbers.
#include <fmt/format.h>

#include "app/document/export/export_makers.hpp"
#include "app/figure/explain/rules.hpp"
#include "app/figure/painters/paper.hpp"
#include "app/figure/text/maths.hpp"
#include "app/figure/text/words.hpp"
#include "core/io/input_error.hpp"

namespace gridsweep {
namespace {

constexpr int most_side = 16;
/// The sides of a cell to try. The last is still 12 mm.
constexpr std::array cell_sizes = {66.0, 60.0, 55.0, 50.0, 46.0};
constexpr double heading_height = 30;
constexpr Font body = {12.5};

/// Lays grids out in rows, with cells large enough to write in.
class Grids {
 public:
  Grids(Paper& paper, const World& world, double cell_size)
      : paper_(paper),
        map_(world.map),
        unit_(0.7 * cell_size / cell_sizes.front()),
        cell_(std::min({cell_size, (Paper::text_width - 1) / map_.columns(), 760.0 / map_.rows()})) {
    const double half = (Paper::text_width - gap) / 2 - 1;
    if (half / map_.columns() >= 56) cell_ = std::min(cell_, half / map_.columns());
  }

  GridFrame next(std::string_view heading) {
    const double width = std::max(cell_ * map_.columns(), (Paper::text_width - 2 * gap) / 3 - 1);
    if (row_.width < width) row_ = paper_.take(row_height());
    Box own = row_.cut_left(width, gap);
    typeset(paper_.figure(), heading, own.cut_top(heading_height).at(0, 0.55), {14, true}, paper_theme.text,
            Align::left, width);
    paper_.figure().unit = unit_;
    return {map_.rows(), map_.columns(), {own.x, own.y, cell_ * map_.columns(), cell_ * map_.rows()}, {}, cell_};
  }

  double row_height() const { return heading_height + cell_ * map_.rows() + 12; }

 private:
  static constexpr double gap = 28;

  Paper& paper_;
  const Grid<KindId>& map_;
  /// Print is read from near, so smaller numbers will do than on a projector. It shrinks with the cells, since numbers
  /// that are too small for the unit are left out.
  double unit_;
  double cell_;
  Box row_;
};

/// White cells, with nothing that gives an answer away.
void draw_blanks(Figure& figure, const World& world, const GridFrame& frame) {
  for (State state = 0; state < world.map.size(); ++state) {
    const Box tile = frame.tile(world.map.cell(state));
    if (world.map[state] == wall_kind || world.kind(state).redirect)
      figure.fill(tile, world.map[state] == wall_kind ? paper_theme.wall : paper_theme.border, frame.radius());
    else
      figure.outline(tile, paper_theme.muted, 0.8, frame.radius());
    if (world.kind(state).terminal)
      figure.outline(tile.inset(0.06 * tile.width), paper_theme.muted, 0.8, frame.radius());
  }
}

/// The map in the symbols and the labels that the rules use.
void draw_map(Figure& figure, const World& world, const GridFrame& frame) {
  draw_blanks(figure, world, frame);
  for (State state = 0; state < world.map.size(); ++state) {
    if (world.map[state] == wall_kind) continue;
    const Box tile = frame.tile(world.map.cell(state));
    const std::string label = cell_label(world, state);
    figure.text(label, tile.at(0.5, 0.78), fitted({10}, label, 0.8 * tile.width), paper_theme.muted, Align::centre);
    if (world.map[state] != floor_kind)
      figure.text(world.kind(state).symbol, tile.at(0.5, 0.4), {0.38 * tile.width, true}, paper_theme.text,
                  Align::centre);
  }
}

bool shares_evenly(const Moment& moment) {
  const Policy& policy = *moment.policy();
  for (const State state : moment.model().states()) {
    const ActionSet taken = policy.support(state, moment.model().actions());
    for (const Action action : taken)
      if (policy.weights[state][action] != policy.weights[state][taken.first()]) return false;
  }
  return true;
}

/// What the sheets say, however they are laid out.
struct Exercise {
  Study study;
  std::string caption;
  /// The policy before the first sweep.
  Panel start;
  std::vector<Panel> answers;
  bool is_key = false;
};

void state_problem(Paper& paper, const Exercise& exercise, double cell_size) {
  const Study& study = exercise.study;
  Grids grids(paper, study.world, cell_size);
  const GridFrame map = grids.next("The map");
  draw_map(paper.figure(), study.world, map);
  const bool has_policy = exercise.start.moment.policy() != nullptr;
  if (has_policy) {
    const GridFrame frame = grids.next("The policy");
    draw_grid(paper.figure(), exercise.start, frame, {});
  }
  for (const std::string& rule : rules_of(study.world)) paper.text(rule, body, paper_theme.text);
  if (!has_policy) return;
  if (!shares_evenly(exercise.start.moment))
    throw InputError("a worksheet cannot state a policy whose arrows have unequal chances");
  const PolicyChoice& policy = study.lanes.front().settings.policy;
  paper.text(policy.epsilon == 0 ? "The policy takes the arrows of a cell with equal chance."
                                 : fmt::format("With chance {}, the policy draws any action at random. Otherwise it "
                                               "takes the longest arrows with equal chance.",
                                               in_full(policy.epsilon)),
             body, paper_theme.text);
}

std::vector<Page> lay_out(const Exercise& exercise, double cell_size, bool is_endless) {
  const World& world = exercise.study.world;
  const bool is_key = exercise.is_key;
  Paper paper(is_endless);
  Box top = paper.take(40);
  top.cut_right(paper.figure().label(is_key ? "Answer key" : "Name: ________________________", top, {13, is_key},
                                     paper_theme.text, Align::right),
                16);
  paper.figure().label(world.title.empty() ? "Worksheet" : world.title, top, {20, true}, paper_theme.text);
  paper.text(exercise.caption, body, paper_theme.text);
  state_problem(paper, exercise, cell_size);

  Grids grids(paper, world, cell_size);
  paper.take(8);
  paper.keep_together(grids.row_height() + 60);
  paper.text(fmt::format("{} Write each cell's value to {}, and draw every action that is greedy on those values.",
                         task_of(exercise.study.lanes.front().settings), count_of(world.display.decimals, "decimal")),
             {body.size, true}, paper_theme.text);
  for (const Panel& panel : exercise.answers) {
    const GridFrame frame = grids.next(info(panel.view).symbol(panel.moment) + "  " + panel.moment.when());
    if (is_key)
      draw_grid(paper.figure(), panel, frame, {ArrowMode::greedy});
    else
      draw_blanks(paper.figure(), world, frame);
  }
  return paper.finish();
}

Product worksheet(const ExportRequest& request, const Monitor& monitor, bool is_key) {
  const Study study = active_lane(request.study, request.viewpoint);
  if (std::max(study.world.map.rows(), study.world.map.columns()) > most_side)
    throw InputError(fmt::format("a worksheet holds a map of at most {0}×{0}", most_side));
  if (study.lanes.front().learning)
    throw InputError("a worksheet needs a method that plans, since samples cannot be worked out");
  const Exercise exercise = {study, request.caption,
                             SnapshotMaker().make({study, 0, ViewId::policy}, monitor).panels.front(),
                             panels_at_sweeps(request, ViewId::value, monitor), is_key};

  // Cells shrink only where that saves a sheet.
  std::vector<Page> fewest;
  for (const double cell_size : cell_sizes) {
    std::vector<Page> sheets = lay_out(exercise, cell_size, request.format != Format::pdf);
    if (fewest.empty() || sheets.size() < fewest.size()) fewest = std::move(sheets);
    if (fewest.size() == 1) break;
  }
  return product_of(std::move(fewest));
}

}  // namespace

Product make_worksheet(const ExportRequest& request, const Monitor& monitor) {
  return worksheet(request, monitor, false);
}

Product make_answer_key(const ExportRequest& request, const Monitor& monitor) {
  return worksheet(request, monitor, true);
}

}  // namespace gridsweep
