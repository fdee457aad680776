#include "app/figure/grid/views.hpp"

#include "app/figure/text/words.hpp"

namespace gridsweep {
namespace {

/// a − b, where equal infinities differ by nothing.
double gap(double a, double b) {
  return distance(a, b) == 0 ? 0 : a - b;
}

std::string v_of(const Moment& moment) {
  return v_symbol(moment.world().display, moment.v_tag());
}

std::string q_of(const Moment& moment) {
  return q_symbol(moment.world().display, moment.q_tag());
}

double value(const Moment& moment, State state) {
  return moment.values()[state];
}

ActionValues advantages(const Moment& moment, State state) {
  ActionValues q = moment.q(state);
  for (double& entry : q.entries) entry = gap(entry, value(moment, state));
  return q;
}

double nothing(const Moment& /*moment*/, State /*state*/) {
  return 0;
}

double reward(const Moment& moment, State state) {
  const Model& model = moment.model();
  return (model.is_state(state) ? model.on_leave(state) : 0) + model.on_enter(state);
}

constexpr auto view_table = std::to_array<View>({
    {ViewId::value, "v", "V", "Values", "The value of each cell", v_of, Scaling::run, value},
    {ViewId::q, "q", "Q", "Action values", "The value of each action in each cell", q_of, Scaling::run, value,
     [](const Moment& moment, State state) { return moment.q(state); }, false},
    {ViewId::advantage, "advantage", "A", "Advantage", "How much better each action is than its cell: Q − V",
     [](const Moment& moment) { return q_of(moment) + " − " + v_of(moment); }, Scaling::shown, nothing, advantages,
     false},
    {ViewId::change, "change", "ΔV", "Change", "The change in the last sweep",
     [](const Moment& moment) { return "Δ" + v_of(moment); }, Scaling::shown,
     [](const Moment& moment, State state) { return gap(value(moment, state), moment.before()[state]); }},
    {ViewId::reward, "reward", "Reward", "Rewards", "What each cell pays for being entered and left",
     [](const Moment&) { return std::string("Rewards"); }, Scaling::shown, reward, nullptr, false},
    {ViewId::error, "error", "Error", "Error", "The distance from the true values",
     [](const Moment& moment) {
       return v_of(moment) + " − " + v_symbol(moment.world().display, moment.problem->evaluated_policy() ? "π" : "*");
     },
     Scaling::shown,
     [](const Moment& moment, State state) {
       return moment.truth ? gap(value(moment, state), moment.truth->values[state]) : 0;
     }},
    {ViewId::regret, "regret", "Regret", "Regret", "What following the arrows loses against the best policy",
     [](const Moment& moment) {
       return v_symbol(moment.world().display, "*") + " − " + v_symbol(moment.world().display, "π");
     },
     Scaling::shown, [](const Moment& moment, State state) { return moment.regret ? (*moment.regret)[state] : 0; }},
    {ViewId::policy, "policy", "Policy", "Policy", "The arrows alone",
     [](const Moment&) { return std::string("Policy"); }, Scaling::none, nothing},
    {ViewId::three_panel, "three-panel", "3 panels", "Rewards, values and policy",
     "Rewards, values and policy side by side", v_of, Scaling::run, value},
    {ViewId::difference, "difference", "Difference", "Difference between lanes",
     "Where values and arrows differ from the first lane's", [](const Moment&) { return std::string("Difference"); },
     Scaling::shown,
     [](const Moment& moment, State state) {
       return moment.other ? gap(value(moment, state), moment.other->values()[state]) : 0;
     }},
});

void include_values(ColourScale& scale, const Model& model, const Values& values) {
  for (State state = 0; state < model.size(); ++state)
    if (model.is_state(state)) scale.include(values[state]);
}

void include_panel(ColourScale& scale, const Panel& panel) {
  constexpr State most_sampled = 20000;
  const Moment& moment = panel.moment;
  const Model& model = moment.model();
  const View& view = info(panel.view);
  if (view.scaling == Scaling::run) {
    include_values(scale, model, moment.values());
    if (!moment.is_limit() && moment.truth) include_values(scale, model, moment.truth->values);
    if (moment.solver) scale.include(moment.problem->settings.start.value);
  } else {
    for (State state = 0; state < model.size(); ++state)
      if (model.is_state(state)) scale.include(view.number(moment, state));
  }
  if (!view.per_action || view.scaling == Scaling::run) return;
  for (State state = 0; state < model.size(); state += 1 + model.size() / most_sampled)
    if (model.is_state(state))
      for (const Action action : model.actions()) scale.include(view.per_action(moment, state)[action]);
}

ColourScale scale_for(std::span<const Panel> panels, ViewId view) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  ColourScale scale{infinity, -infinity};
  bool is_stepping = false;
  for (const Panel& panel : panels) {
    if (panel.view != view) continue;
    include_panel(scale, panel);
    is_stepping |= !panel.moment.is_limit();
  }
  // Values that huddle far from zero would all get one colour, so a limit of that kind has a scale without zero.
  const double size = std::max(std::abs(scale.low), std::abs(scale.high));
  const bool huddles = scale.high - scale.low < size / 4 && scale.high - scale.low > size * 1e-9;
  if (is_stepping || !huddles || info(view).scaling != Scaling::run) scale.include(0);
  if (size < 1e-12 && info(view).scaling == Scaling::shown) scale = {};
  return scale.tidied();
}

Shades shades_for(const Panel& panel) {
  const Model& model = panel.moment.model();
  const View& view = info(panel.view);
  std::vector<std::uint8_t> shades(model.size());
  for (State state = 0; state < model.size(); ++state) {
    if (!model.is_state(state))
      shades[state] = model.role(state) == Role::wall ? shade::wall : shade::redirect;
    else
      shades[state] =
          view.scaling == Scaling::none ? shade::blank : panel.scale.shade_of(view.number(panel.moment, state));
  }
  return {model.map().rows(), model.map().columns(), std::move(shades)};
}

}  // namespace

std::span<const View> views() {
  return view_table;
}

std::string Panel::text(double number) const {
  const int decimals = moment.world().display.decimals;
  if (view == ViewId::reward) return in_full(number, true).size() <= 9 ? in_full(number, true) : rounded(number);
  if (std::isnan(number)) return "undef.";
  if (info(view).scaling != Scaling::shown) return fixed(number, decimals);
  const double largest = std::max(-scale.low, scale.high);
  if (largest < 1e-3) return rounded(std::abs(number) < largest * 1e-6 ? 0 : number, 2);
  return fixed(number, std::max(decimals, 1 - static_cast<int>(std::floor(std::log10(largest)))));
}

void colour_panels(std::span<Panel> panels) {
  for (Panel& panel : panels) {
    const Panel& first = *std::ranges::find(panels, panel.view, &Panel::view);
    panel.scale = &first == &panel ? scale_for(panels, panel.view) : first.scale;
    panel.shades = shades_for(panel);
  }
}

}  // namespace gridsweep
