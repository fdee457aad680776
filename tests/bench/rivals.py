"""What one would use without Gridsweep. Each goes from a World to V* on the cells that are not walls."""

from collections.abc import Callable

import numba
import numpy as np
from quantecon.markov import DiscreteDP  # type: ignore[import-untyped]

from matrices import Matrices, matrices_of
from worlds import FLOOR, WALL, Floats, Kinds, World

TOLERANCE = 1e-6


def is_certified(world: World, before: Floats, after: Floats) -> bool:
    return bool(world.gamma * np.max(np.abs(after - before)) <= TOLERANCE * (1 - world.gamma))


def sparse_sweep(world: World, model: Matrices) -> Callable[[Floats], Floats]:
    discounted = model.transitions * world.gamma

    def sweep(values: Floats) -> Floats:
        onward = (discounted @ values).reshape(model.actions, -1)
        is_shared = len(model.rewards) == 1
        best: Floats = onward.max(axis=0) + model.rewards[0] if is_shared else (onward + model.rewards).max(axis=0)
        return best

    return sweep


def by_scipy(world: World) -> Floats:
    """Value iteration on one sparse matrix."""
    model = matrices_of(world)
    sweep = sparse_sweep(world, model)
    values = model.start
    while True:
        before = sweep(sweep(sweep(values)))
        values = sweep(before)
        if is_certified(world, before, values):
            return values[:-1]


def by_quantecon(world: World) -> Floats:
    """Modified policy iteration. QuantEcon wants its rows state by state, and promises half of its epsilon."""
    model = matrices_of(world)
    count = len(model.start)
    states, actions = np.divmod(np.arange(count * model.actions), model.actions)
    rewards = np.broadcast_to(model.rewards, (model.actions, count)).T.ravel()
    process = DiscreteDP(rewards, model.transitions[actions * count + states], world.gamma, states, actions)
    result = process.modified_policy_iteration(model.start, epsilon=2 * TOLERANCE, max_iter=1_000_000, k=5)
    values: Floats = result.v
    return values[:-1]


@numba.njit(parallel=True, fastmath=True)
def sweep_rows(kinds: Kinds, source: Floats, target: Floats, step: float, straight: float, sideways: float) -> None:
    height, width = kinds.shape
    for row in numba.prange(height - 2):
        # Whole rows, indices that are never negative, and reads before choices are what let LLVM use vectors.
        kinds_north, kinds_level, kinds_south = kinds[row], kinds[row + 1], kinds[row + 2]
        source_north, source_level, source_south = source[row], source[row + 1], source[row + 2]
        written = target[row + 1]
        for left in range(width - 2):
            west, own, east = source_level[left], source_level[left + 1], source_level[left + 2]
            north, south = source_north[left + 1], source_south[left + 1]
            west = west if kinds_level[left] != WALL else own
            east = east if kinds_level[left + 2] != WALL else own
            north = north if kinds_north[left + 1] != WALL else own
            south = south if kinds_south[left + 1] != WALL else own
            along_column = straight * max(north, south) + sideways * (west + east)
            along_row = straight * max(west, east) + sideways * (north + south)
            written[left + 1] = own if kinds_level[left + 1] != FLOOR else step + max(along_column, along_row)


def by_numba(world: World) -> Floats:
    """A compiled stencil on every core. It knows only walls, terminals and slips to the side."""
    kinds = np.pad(world.kinds, 1, constant_values=WALL)
    even = np.pad(world.good_start(), 1)
    odd = even.copy()
    numbers = world.step, world.gamma * (1 - world.slip), world.gamma * world.slip / 2
    while True:
        for _ in range(10):
            sweep_rows(kinds, even, odd, *numbers)
            sweep_rows(kinds, odd, even, *numbers)
        if is_certified(world, odd, even):
            values: Floats = even[kinds != WALL]
            return values
