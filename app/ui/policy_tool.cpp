// Drawing a policy with the mouse.
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

struct Stroke {
  std::optional<Cell> last;
};

Action action_towards(ActionSet actions, Point direction) {
  Action nearest = actions.first();
  const auto agreement = [&](Action action) {
    return heading_of(action).x * direction.x + heading_of(action).y * direction.y;
  };
  for (const Action action : actions)
    if (agreement(action) > agreement(nearest)) nearest = action;
  return nearest;
}

}  // namespace

void draw_policy(Ui& ui, const Touch& touch, const GridFrame& frame) {
  Workspace& workspace = ui.workspace;
  const World& world = workspace.document.study().world;
  const std::shared_ptr<const Policy> table = workspace.lane().settings.policy.table;
  const std::optional<Cell> cell = frame.cell_at(touch.mouse);
  if (workspace.lane().settings.policy.source != PolicyChoice::Source::table) workspace.tool = Tool::select;
  if (!table || !cell || !world.map.contains(*cell)) return;

  const ActionSet actions = actions_of(world);
  const auto change = [&](Cell where, const std::function<void(Policy&, State)>& edit) {
    Policy edited = *table;
    if (world.map.contains(where)) edit(edited, world.map.state(where));
    workspace.document.draw(workspace.lane_index(), std::move(edited), touch.held ? "policy stroke" : "");
  };
  const Point offset = (touch.mouse - frame.centre_of(*cell)) * (1 / frame.cell_size());
  const Action aimed =
      actions.contains(Action::stay) && offset.length() < 0.18 ? Action::stay : action_towards(actions, offset);

  std::optional<Cell>& last = ui.remember<Stroke>().last;
  if (touch.right_clicked) {
    change(*cell, [&](Policy& policy, State state) { policy.set(state, actions); });
  } else if (touch.pressed) {
    last = cell;
    change(*cell, [&](Policy& policy, State state) {
      std::uint8_t& weight = policy.weights[state][aimed];
      if (touch.shift)
        weight = std::min(weight + 1, 20);
      else
        policy.set(state, ActionSet(aimed));
    });
  } else if (touch.held && last && last != cell) {
    const Action along = action_towards(actions, frame.centre_of(*cell) - frame.centre_of(*last));
    change(*last, [&](Policy& policy, State state) { policy.set(state, ActionSet(along)); });
    last = cell;
  } else if (touch.hovered && world.map[*cell] != wall_kind) {
    const Point tip = frame.centre_of(*cell) + heading_of(aimed) * (0.47 * frame.cell_size());
    if (aimed == Action::stay)
      ui.pen.ring(tip, 0.1 * frame.cell_size(), ui.theme.accent, 3 * ui.unit);
    else
      ui.pen.arrow(tip - heading_of(aimed) * (0.18 * frame.cell_size()), tip, 0.08 * frame.cell_size(),
                   ui.theme.accent);
  }
}

}  // namespace gridsweep
