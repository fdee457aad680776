"""A world as sparse matrices, written from docs/world-file.md so that it also checks Gridsweep's answers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array  # type: ignore[import-untyped]

from worlds import FLOOR, JUMP, WALL, Floats, Integers, World

STRAIGHT = [(-1, 0), (0, 1), (1, 0), (0, -1)]
SLANTED = [(-1, 1), (1, 1), (1, -1), (-1, -1)]


@dataclass(frozen=True)
class Matrices:
    """The states are the cells that are not walls, row by row, and then one for the end of the episode."""

    actions: int
    transitions: csr_array
    """One row for each action and state, action by action."""
    rewards: Floats
    """By action and state. It has a single row where the action makes no difference."""
    start: Floats


def has_route(is_open: NDArray[np.bool_], rows: Integers, columns: Integers, to: tuple[Integers, Integers]) -> Integers:
    """How many ways there are to follow one column, cross over, and follow the other to the end."""
    distance, onward = np.abs(to[0] - rows), np.sign(to[0] - rows)
    first_leg = np.ones(len(rows), np.bool_)
    routes = np.zeros(len(rows), np.int64)
    for travelled in range(int(distance.max()) + 1):
        row = rows + onward * np.minimum(travelled, distance)
        first_leg &= is_open[row, columns]
        routes = (routes + first_leg) * is_open[row, to[1]]
    return routes


def landings(world: World, number: NDArray[np.int32], way: tuple[int, int]) -> NDArray[np.int32]:
    """For each state, the state that a move reaches, or -1 after a bump."""
    is_open = number >= 0
    height, width = number.shape
    if world.wind is None and way in STRAIGHT:
        beside: NDArray[np.int32] = np.pad(number, 1, constant_values=-1)[1 + way[0] :, 1 + way[1] :]
        return beside[:height, :width][is_open]
    rows, columns = np.nonzero(is_open)
    down = way[0] - (np.zeros_like(columns) if world.wind is None else world.wind[columns])
    to = np.clip(rows + down, 0, height - 1), np.clip(columns + way[1], 0, width - 1)
    at_edge = (to[0] == rows) & (to[1] == columns) & ((down != 0) | (way[1] != 0))
    return np.where(at_edge | (has_route(is_open, rows, columns, to) == 0), np.int32(-1), number[to])


def matrices_of(world: World) -> Matrices:
    is_open = world.kinds != WALL
    kinds = world.kinds[is_open]
    end = len(kinds)
    number = np.full(is_open.shape, -1, np.int32)
    number[is_open] = own = np.arange(end, dtype=np.int32)

    turns = [0, 3, 1, 2] if world.slips_back else [0, 3, 1]
    chances = np.array([1 - world.slip] + [world.slip / (len(turns) - 1)] * (len(turns) - 1))
    ways = STRAIGHT + SLANTED if world.diagonal else STRAIGHT
    reached = [landings(world, number, way) for way in ways]
    moves = [np.where(kinds != FLOOR, end, np.where(state < 0, own, state)) for state in reached]

    # Each row has one slot for each way in which its action can turn out.
    targets = np.full((len(ways), end + 1, len(turns)), end, np.int32)
    weights = np.broadcast_to(chances, targets.shape).copy()
    rewards = np.tile(np.append(world.on_leave()[is_open], 0), (1 if world.on_bump is None else len(ways), 1))
    for action in range(len(ways)):
        for slot, turn in enumerate(turns):
            way = action // 4 * 4 + (action + turn) % 4
            targets[action, :end, slot] = moves[way]
            if world.on_bump is not None:
                rewards[action, :end] += chances[slot] * world.on_bump * ((reached[way] < 0) & (kinds == FLOOR))
    if world.jump_targets:
        jumps = np.flatnonzero(kinds == JUMP)
        targets[:, jumps] = [number[cell] for cell in world.jump_targets]
        weights[:, jumps] = 1 / len(turns)

    row_starts = np.arange(0, targets.size + 1, len(turns), dtype=np.int32)
    transitions = csr_array((weights.ravel(), targets.ravel(), row_starts), shape=(len(row_starts) - 1, end + 1))
    transitions.sum_duplicates()
    return Matrices(len(ways), transitions, rewards, np.append(world.good_start()[is_open], 0))
