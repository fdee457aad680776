// The pages on samples: rollouts, and the returns of learners.
#include <fmt/format.h>

#include "app/figure/grid/board.hpp"
#include "app/figure/text/words.hpp"
#include "app/ui/details.hpp"
#include "app/ui/form.hpp"
#include "app/ui/slider.hpp"

namespace gridsweep {
namespace {

void tabs(Ui& ui, const Box& row) {
  RolloutTab& current = ui.workspace.viewpoint.rollout_tab;
  if (const auto chosen = segments(ui, row,
                                   {{"Episode", "One episode, and its return term by term"},
                                    {"Returns", "The returns of many episodes against the exact value"},
                                    {"Visits", "Where the agent spends its time"},
                                    {"Gradient", "The noise of the policy gradient, with and without the advantage"}},
                                   static_cast<std::size_t>(current)))
    current = static_cast<RolloutTab>(*chosen);
}

/// The last terms that fit, and the sum so far.
void episode_terms(DetailPage& page, const Episode& episode, const Model& model) {
  Ui& ui = page.ui;
  const double height = 26 * ui.unit;
  const int decimals = std::max(3, model.world().display.decimals);
  const std::vector<EpisodeStep>& steps = episode.steps();
  const auto room = static_cast<std::size_t>(std::max(1.0, page.body.height / height - 2));
  for (std::size_t time = steps.size() - std::min(steps.size(), room); time < steps.size(); ++time) {
    const EpisodeStep& step = steps[time];
    Box line = page.body.cut_top(height);
    const std::string term =
        fmt::format("{}{} × {}", time == 0 ? "" : "+ ", rounded(step.discount, 3), in_full(step.outcome.reward));
    ui.pen.label(term, line.cut_left(0.42 * line.width), ui.pen.font(16), ui.theme.text);
    const std::string action =
        model.role(step.state) == Role::acts ? std::string(action_arrows[step.action]) + " " : "";
    ui.pen.label(action + outcome_words(model, step.state, step.outcome), line, ui.pen.font(15),
                 step.outcome.slip == Slip::none ? ui.theme.muted : ui.theme.signal);
  }
  const char* ending = episode.is_cut_off() ? ", cut off" : episode.is_over() ? "" : " so far";
  ui.pen.label(
      fmt::format("G = {} after {}{}", fixed(episode.total(), decimals), count_of(std::ssize(steps), "step"), ending),
      page.body.cut_top(1.3 * height), ui.pen.font(17, true), ui.theme.accent);
}

void episode_tab(DetailPage& page, const RolloutReport& report) {
  Ui& ui = page.ui;
  Workspace& workspace = ui.workspace;
  Box row = page.body.cut_top(34 * ui.unit, 8 * ui.unit);
  command_button(ui, row.cut_left(row.width / 2 - 2 * ui.unit, 4 * ui.unit), "Walk an episode", "Walk an episode");
  command_button(ui, row, "Drive it", "Drive it");
  const Episode* episode = workspace.walk.episode();
  if (workspace.tool == Tool::drive && !episode) workspace.walk.begin(true, workspace.now());
  if (episode)
    episode_terms(page, *episode, report.environment->model());
  else
    page.say(
        "The agent follows the arrows from the selected cell, or from the start. Each reward counts γ times less than "
        "the one before.");
}

void count_slider(DetailPage& page) {
  std::int64_t& count = page.ui.workspace.viewpoint.rollout_count;
  const Slider episodes = {.label = "Episodes",
                           .help = "How many to run",
                           .scale = {SliderScale::Kind::count, most_rollouts},
                           .value = static_cast<double>(count),
                           .usual = static_cast<double>(Viewpoint().rollout_count),
                           .lowest = 1,
                           .highest = most_rollouts,
                           .name = "Rollout count"};
  if (const auto value = slider(page.ui, page.body, episodes)) count = std::llround(*value);
}

void returns_tab(DetailPage& page, const RolloutReport& report) {
  Ui& ui = page.ui;
  const int decimals = std::max(3, report.environment->model().world().display.decimals);
  const std::string summary = fmt::format("Mean {} ± {}; exact {}", fixed(report.tally.mean, decimals),
                                          rounded(report.tally.standard_error(), 2), fixed(report.exact, decimals));
  ui.pen.label(summary, page.body.cut_top(28 * ui.unit), fitted(ui.pen.font(17, true), summary, page.body.width),
               ui.theme.accent);
  if (report.cut_off > 0)
    ui.pen.label(
        fmt::format("{} of {} were cut off before they ended.", grouped(report.cut_off), grouped(report.tally.count)),
        page.body.cut_top(20 * ui.unit), ui.pen.font(14), ui.theme.signal);
  const double half = std::min(page.body.height / 2, 0.6 * page.body.width);
  draw_chart(ui.pen, report.histogram, page.body.cut_top(half));
  draw_chart(ui.pen, report.running_mean, page.body.cut_top(half));
}

}  // namespace

void rollouts_page(DetailPage& page) {
  Ui& ui = page.ui;
  Workspace& workspace = ui.workspace;
  const Viewpoint& viewpoint = workspace.viewpoint;
  const Moment& moment = page.panel.moment;
  std::optional<State> start = selected_state(viewpoint, moment.world());
  if (start && !moment.model().is_state(*start)) start.reset();
  page.title(start ? "Episodes from cell " + cell_label(moment.world(), *start) : "Episodes from the start");
  tabs(ui, page.body.cut_top(32 * ui.unit, 6 * ui.unit));
  if (moment.refining) return;

  const bool is_one = viewpoint.rollout_tab == RolloutTab::episode;
  const RolloutOptions options{.start = start, .seed = workspace.lane().settings.seed};
  auto& work = workspace.explorer.rollouts;
  const auto report = work.request({moment, viewpoint.arrows, options, is_one ? 1 : viewpoint.rollout_count,
                                    viewpoint.rollout_tab == RolloutTab::gradient, workspace.lane_index()});
  // An agent must not walk on by arrows that are no longer shown.
  if (!work.is_current(report)) workspace.walk.leave();
  const bool fits = report && report->environment->model().map() == moment.world().map &&
                    report->key->options == options && report->key->lane == workspace.lane_index();
  if (!page.has_answer(work, fits)) return;
  if (report->tally.count == 0) {
    page.say("This world has no cell to start from.");
    return;
  }
  if (is_one) {
    if (workspace.is_current() && work.is_current(report)) workspace.walk.attach(*report, options);
    episode_tab(page, *report);
    return;
  }
  count_slider(page);
  if (viewpoint.rollout_tab == RolloutTab::returns) {
    returns_tab(page, *report);
  } else if (viewpoint.rollout_tab == RolloutTab::visits) {
    page.say("The mean number of visits in an episode:");
    const Grid<KindId>& map = moment.world().map;
    draw_grid(ui.pen, report->visits,
              GridFrame(map.rows(), map.columns(), page.body.cut_top(std::min(page.body.height, page.body.width)), {},
                        120 * ui.unit),
              {ArrowMode::none});
  } else if (!report->gradient.series.empty()) {
    page.say("The variance of one episode's policy gradient:");
    draw_chart(ui.pen, report->gradient, page.body.cut_top(std::min(page.body.height, page.body.width)));
  } else if (work.is_current(report) && !work.is_busy()) {
    page.say(
        "There is a gradient only where the policy leaves something to chance and its values are finite. Evaluate the "
        "random or an ε-greedy policy.");
  }
}

void learning_page(DetailPage& page) {
  Workspace& workspace = page.ui.workspace;
  page.title(fmt::format("Return, mean of {} seeds", seeds_in_a_mean));
  const Study& study = workspace.document.study();
  const auto chart = workspace.explorer.returns.request(study);
  const bool fits = chart && chart->key->world.map == study.world.map &&
                    std::ranges::equal(chart->key->lanes, study.lanes, {}, &Lane::method_name, &Lane::method_name);
  if (page.has_answer(workspace.explorer.returns, fits))
    draw_chart(page.ui.pen, *chart, page.body.cut_top(std::min(page.body.height, page.body.width)));
}

}  // namespace gridsweep
