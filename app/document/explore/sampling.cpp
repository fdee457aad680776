#include "app/document/explore/sampling.hpp"

#include "app/document/tasks/latest.hpp"
#include "app/document/tasks/memory_budget.hpp"
#include "app/figure/text/words.hpp"
#include "core/fast/fastest.hpp"
#include "core/learn/curves.hpp"
#include "core/learn/gradient.hpp"

namespace gridsweep {
namespace {

using namespace std::chrono_literals;

/// Counts from 1 to `last` that lie evenly on a log axis.
std::vector<std::size_t> log_spaced(std::size_t last) {
  std::vector<std::size_t> counts;
  for (std::size_t count = 1; count < last; count += 1 + count / 24) counts.push_back(count);
  counts.push_back(last);
  return counts;
}

Chart histogram_chart(const Rollouts& rollouts, double exact) {
  const Histogram histogram = histogram_of(rollouts.returns, 40);
  Series bars{.style = Series::Style::bars};
  for (const std::int64_t count : histogram.counts)
    bars.points.push_back({histogram.low + (static_cast<double>(bars.points.size()) + 0.5) * histogram.width,
                           static_cast<double>(count)});
  Chart chart{.x = {"return", histogram.low, histogram.low + histogram.width * static_cast<double>(bars.points.size())},
              .y = {"episodes", 0, 1.05 * static_cast<double>(std::ranges::max(histogram.counts)), false, true},
              .series = {bars}};
  if (bars.points.size() == 1)
    chart.x = {"return", histogram.low - 20 * histogram.width, histogram.low + 20 * histogram.width};
  if (bars.points.size() == 1) chart.series[0].points[0].x = histogram.low;
  if (std::isfinite(exact)) chart.landmarks.push_back({exact, "exact mean"});
  return chart;
}

Chart running_mean_chart(const Rollouts& rollouts, double exact) {
  const std::vector<Tally> tallies = running_tallies(rollouts.returns);
  const auto last = static_cast<double>(tallies.size());
  Series mean{"mean ± 2 standard errors"};
  for (const std::size_t count : log_spaced(tallies.size())) {
    mean.points.push_back({static_cast<double>(count), tallies[count - 1].mean});
    mean.band.push_back(2 * tallies[count - 1].standard_error());
  }
  Chart chart{.x = {"episodes", 1, std::max(last, 10.0), true},
              .series = {mean, {"exact", {{1, exact}, {last, exact}}, 1, Series::Style::dashed}}};
  chart.fit_y();
  return chart;
}

Chart gradient_chart(const std::vector<GradientVariance>& variances) {
  if (variances.size() < 2 || variances.back().raw_return == 0) return {};
  Chart chart{.x = {"episodes", 2, static_cast<double>(variances.size()), true}, .y = {.logarithmic = true}};
  for (const auto& [name, member] : {std::pair("raw return", &GradientVariance::raw_return),
                                     {"return − V", &GradientVariance::with_baseline},
                                     {"advantage", &GradientVariance::advantage}}) {
    Series& series = chart.series.emplace_back(
        Series{std::string(name) + ": " + rounded(variances.back().*member), {}, chart.series.size()});
    for (const std::size_t count : log_spaced(variances.size()))
      if (count > 1) series.points.push_back({static_cast<double>(count), variances[count - 1].*member});
  }
  chart.fit_y();
  return chart;
}

Panel visits_panel(const Moment& moment, const Rollouts& rollouts) {
  Solution visits;
  for (const std::int64_t count : rollouts.visits)
    visits.values.push_back(static_cast<double>(count) / static_cast<double>(rollouts.tally.count));
  Panel panel{{.problem = moment.problem, .truth = std::make_shared<const Solution>(std::move(visits))}};
  colour_panels({&panel, 1});
  return panel;
}

}  // namespace

void require_memory_for_rollouts(const World& world, bool wants_gradient) {
  // The gradient keeps sums for each action of each cell that an episode has visited.
  constexpr double bytes_of_gradient = 700;
  require_memory(wants_gradient ? "the gradient" : "the rollouts", world,
                 2 * bytes_to_solve + (wants_gradient ? bytes_of_gradient : bytes_to_choose_a_policy));
}

void report_rollouts(const RolloutQuestion& question, const Monitor& monitor,
                     const std::function<void(RolloutReport)>& publish) {
  const Moment& moment = question.moment;
  require_memory_for_rollouts(moment.world(), question.wants_gradient);
  RolloutReport report{std::make_shared<const Environment>(moment.problem->model),
                       std::make_shared<const Policy>(moment.shown_policy(question.arrows, monitor))};
  const Environment& environment = *report.environment;
  if (!question.options.start && environment.starts().empty()) {
    publish(report);
    return;
  }
  const Values values = solve_fastest(moment.model(), report.policy.get(), default_tolerance, monitor).values;
  report.exact = question.options.start ? values[*question.options.start] : environment.start_value(values);

  Rollouts rollouts;
  Pace pace(30ms, 100ms);
  for (std::int64_t count = 0; count < question.episodes;) {
    count = std::min(question.episodes, count + 1 + count / 4);
    roll_out(environment, *report.policy, question.options, count, rollouts, monitor);
    if (count < question.episodes && !pace.is_due()) continue;
    report.tally = rollouts.tally;
    report.cut_off = rollouts.cut_off;
    report.histogram = histogram_chart(rollouts, report.exact);
    report.running_mean = running_mean_chart(rollouts, report.exact);
    report.visits = visits_panel(moment, rollouts);
    publish(report);
  }
  if (!question.wants_gradient) return;
  report.gradient = gradient_chart(gradient_variance(environment, *report.policy, values, question.options,
                                                     std::min<std::int64_t>(question.episodes, 5000), monitor));
  publish(report);
}

Chart return_chart(const Study& study, const Monitor& monitor) {
  constexpr std::size_t most_points = 100;
  for (const Lane& lane : study.lanes)
    if (lane.learning)
      require_memory("the learning curves", study.world,
                     bytes_to_solve + jobs_at_once(seeds_in_a_mean) * bytes_of_run(lane, study.world));
  Chart chart{.x = {"episode", 0, 1, false, true}};
  std::vector<double> heights;
  for (std::size_t lane = 0; lane < study.lanes.size(); ++lane) {
    if (!study.lanes[lane].learning) continue;
    const auto problem =
        std::make_shared<const LearnProblem>(study.world_of(lane), study.lanes[lane].learn_settings(), monitor);
    const std::vector<Tally> tallies = return_curve(problem, study.lanes[lane].episodes, seeds_in_a_mean, monitor);
    Series& series = chart.series.emplace_back(Series{study.name_of(lane), {}, lane});
    const std::size_t stride = 1 + tallies.size() / most_points;
    for (std::size_t first = 0; first < tallies.size(); first += stride) {
      Tally means;
      Tally errors;
      for (const Tally& tally : std::span(tallies).subspan(first, std::min(stride, tallies.size() - first))) {
        means.add(tally.mean);
        errors.add(tally.standard_error());
      }
      series.points.push_back({static_cast<double>(first) + static_cast<double>(means.count + 1) / 2, means.mean});
      series.band.push_back(2 * errors.mean);
      heights.push_back(means.mean);
    }
    chart.x.high = std::max(chart.x.high, static_cast<double>(tallies.size()));
  }
  chart.fit_y();
  // The first episodes can be a hundred times worse than the rest, and would flatten them.
  if (heights.size() < 20) return chart;
  std::ranges::sort(heights);
  const double usual_low = heights[heights.size() / 10];
  const double span = std::max(heights.back() - usual_low, 0.5 * std::abs(usual_low));
  chart.y.low = std::max(chart.y.low, usual_low - span);
  chart.y.high = std::min(chart.y.high, heights.back() + 0.3 * span);
  return chart;
}

}  // namespace gridsweep
