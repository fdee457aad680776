#include "app/figure/grid/world_sketch.hpp"

#include "app/figure/canvas/colour_scale.hpp"
#include "app/figure/text/words.hpp"
#include "core/model/convention.hpp"

namespace gridsweep {
namespace {

double extra_at(const World& world, State state) {
  const auto amount = [&](const Grid<double>& table) { return table.empty() ? 0 : table[state]; };
  return amount(world.reward.extra_on_leave) + amount(world.reward.extra_on_enter);
}

std::uint8_t shade_for(double reward, bool is_terminal) {
  const int depth = is_terminal ? 100 : 45;
  return reward == 0 ? shade::blank : shade::zero + (reward > 0 ? depth : -depth);
}

void draw_mark(Figure& figure, const World& world, KindId id, const Box& tile, Colour ink, bool has_number) {
  const CellKind& kind = world.kinds[id];
  const double size = tile.width;
  if (kind.terminal) figure.outline(tile.inset(0.1 * size), ink, std::max(1.0, 0.035 * size), 0.04 * size);
  if (!kind.jump.empty() || kind.redirect) figure.ring(tile.centre(), 0.36 * size, ink, 0.05 * size);
  if (has_number) return;
  if (id == start_kind) figure.text("S", tile.centre(), {0.55 * size, true}, ink, Align::centre);
  if (!kind.jump.empty()) figure.disc(tile.centre(), 0.13 * size, ink);
  if (kind.redirect) figure.text("↩", tile.centre(), {0.5 * size, true}, ink, Align::centre);
}

}  // namespace

std::uint8_t sketch_shade(const World& world, KindId kind) {
  return kind == wall_kind ? shade::wall : shade_for(own_reward(world.kinds[kind]), world.kinds[kind].terminal);
}

Shades sketch_shades(const World& world) {
  std::vector<std::uint8_t> shades(world.map.size());
  for (State state = 0; state < world.map.size(); ++state) {
    const CellKind& kind = world.kind(state);
    shades[state] = world.map[state] == wall_kind ? shade::wall
                                                  : shade_for(own_reward(kind) + extra_at(world, state), kind.terminal);
  }
  return {world.map.rows(), world.map.columns(), std::move(shades)};
}

void draw_kind_tile(Figure& figure, const World& world, KindId kind, const Box& tile) {
  const Colour colour = (*palette_of(figure.theme))[sketch_shade(world, kind)];
  figure.fill(tile, colour, 0.14 * tile.width);
  figure.outline(tile, mix(figure.theme.border, figure.theme.muted, 0.5), figure.unit, 0.14 * tile.width);
  draw_mark(figure, world, kind, tile, ink_on(colour), false);
}

GridFrame draw_small_grid(Figure& figure, const Shades& shades, const Box& box) {
  const GridFrame frame(shades.rows(), shades.columns(), box, {}, 90 * figure.unit);
  figure.fill(frame.whole().inset(-frame.gap() / 2), figure.theme.border, frame.radius());
  figure.shapes.emplace_back(
      shape::Heatmap{shades, palette_of(figure.theme), frame.whole(), frame.visible(), frame.gap(), frame.radius()});
  return frame;
}

void draw_world_sketch(Figure& figure, const World& world, const Shades& shades, const Box& box) {
  const GridFrame frame = draw_small_grid(figure, shades, box);
  if (frame.cell_size() < 16 * figure.unit) return;
  const auto palette = palette_of(figure.theme);
  for (State state = 0; state < world.map.size(); ++state) {
    if (world.map[state] == wall_kind) continue;
    const Box tile = frame.tile(world.map.cell(state));
    const Colour ink = ink_on((*palette)[shades[state]]);
    const double reward = own_reward(world.kind(state)) + extra_at(world, state);
    const std::string number = rounded_reward(reward);
    const Font font = fitted({0.34 * tile.width, true}, number, 0.7 * tile.width);
    const bool has_number = (reward != 0 || world.kind(state).terminal) && font.size >= 10 * figure.unit;
    draw_mark(figure, world, world.map[state], tile, ink, has_number);
    if (has_number) figure.text(number, tile.centre(), font, ink, Align::centre);
  }
}

void draw_slip_diagram(Figure& figure, const Moves& moves, const Box& box) {
  const auto [left, right, back, stay] = moves.slip_to;
  const double share = moves.slip / (left + right + back + stay);
  const double unit = figure.unit;
  const Font font = figure.font(15, true);
  const Point centre = box.centre();
  const double reach = std::min(box.height / 2 - 22 * unit, box.width / 2 - 50 * unit);
  const auto branch = [&](Action direction, double probability, Colour colour) {
    if (probability <= 0) return;
    const Point heading = heading_of(direction);
    figure.arrow(centre + heading * (22 * unit), centre + heading * reach, (3 + 8 * probability) * unit, colour);
    figure.text(rounded(probability, 2), centre + heading * (reach + (heading.x == 0 ? 12 : 5) * unit), font, colour,
                heading.x == 0  ? Align::centre
                : heading.x < 0 ? Align::right
                                : Align::left);
  };
  branch(Action::up, 1 - moves.slip, figure.theme.accent);
  branch(Action::left, left * share, figure.theme.text);
  branch(Action::right, right * share, figure.theme.text);
  branch(Action::down, back * share, figure.theme.text);
  figure.disc(centre, 19 * unit, figure.theme.border);
  const std::string staying = stay * share > 0 ? rounded(stay * share, 2) : "";
  figure.text(staying, centre, fitted(font, staying, 36 * unit), figure.theme.text, Align::centre);
}

}  // namespace gridsweep
