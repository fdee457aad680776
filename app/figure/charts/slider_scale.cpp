#include "app/figure/charts/slider_scale.hpp"

#include "app/figure/canvas/colour_scale.hpp"

namespace gridsweep {
namespace {

/// Past the middle, γ gains a nine in every 0.16 of the track, up to 0.9999. The rest runs on to 1.
constexpr double per_nine = 0.16;
constexpr double last_nine = 0.5 + 3 * per_nine;
constexpr double chance_power = 1.6;
/// A reward's scale is linear within about 1/400 of its reach, and logarithmic beyond.
constexpr double reward_bend = 6.7;

double to_places(double value, int places) {
  const double power = std::pow(10.0, std::abs(places));
  return places >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

int places_for_two_digits(double value) {
  return value == 0 ? 0 : 1 - static_cast<int>(std::floor(std::log10(std::abs(value))));
}

}  // namespace

SliderScale SliderScale::of(const Parameter& parameter, const World& usual, const World& world) {
  if (!parameter.is_reward()) return {parameter.field == Parameter::Field::gamma ? Kind::discount : Kind::probability};
  double prize = 0;
  for (const CellKind& kind : usual.kinds)
    if (!parameter.kind) prize = std::max(prize, kind.on_leave.value_or(0) + kind.on_enter.value_or(0));
  return {
      Kind::reward,
      std::min(max_reward, round_step(std::max({2.0, prize, (parameter.kind ? 10 : 2) * std::abs(parameter.get(usual)),
                                                std::abs(parameter.get(world))}),
                                      1))};
}

double SliderScale::value_at(double share) const {
  share = std::clamp(share, 0.0, 1.0);
  switch (kind) {
    case Kind::discount:
      if (share <= 0.5) return 1.8 * share;
      return 1 - (share <= last_nine ? std::pow(10.0, -1 - (share - 0.5) / per_nine)
                                     : 1e-4 * (1 - share) / (1 - last_nine));
    case Kind::probability:
      return std::pow(share, chance_power);
    case Kind::reward:
      return reach * (std::sinh(reward_bend * (2 * share - 1)) / std::sinh(reward_bend));
    case Kind::count:
      return std::pow(reach, share);
    case Kind::factor:
      break;
  }
  return std::pow(reach, 2 * share - 1);
}

double SliderScale::share_of(double value) const {
  value = std::clamp(value, lowest(), highest());
  switch (kind) {
    case Kind::discount:
      if (value <= 0.9) return value / 1.8;
      return 1 - value >= 1e-4 ? 0.5 - per_nine * (1 + std::log10(1 - value))
                               : 1 - (1 - last_nine) * (1 - value) / 1e-4;
    case Kind::probability:
      return std::pow(value, 1 / chance_power);
    case Kind::reward:
      return (1 + std::asinh(value / reach * std::sinh(reward_bend)) / reward_bend) / 2;
    case Kind::count:
      return std::log(value) / std::log(reach);
    case Kind::factor:
      break;
  }
  return (1 + std::log(value) / std::log(reach)) / 2;
}

double SliderScale::round_value_at(double share) const {
  const double value = value_at(share);
  switch (kind) {
    case Kind::discount:
      return to_places(value, value < 0.97 ? 2 : value < 0.997 ? 3 : 4);
    case Kind::probability:
      return to_places(value, value < 0.05 ? 3 : 2);
    case Kind::reward:
      return std::abs(share - 0.5) < 0.012
                 ? 0
                 : to_places(value, std::min(places_for_two_digits(value), 2 + places_for_two_digits(reach)));
    case Kind::count:
      return std::round(value);
    case Kind::factor:
      break;
  }
  return std::abs(share - 0.5) < 0.012 ? 1 : to_places(value, places_for_two_digits(value));
}

}  // namespace gridsweep
