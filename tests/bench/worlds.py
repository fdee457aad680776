"""The worlds of the benchmark, as arrays for the rivals and as world files for Gridsweep."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Kinds = NDArray[np.uint8]

SYMBOLS = ".#+-J"
FLOOR, WALL, GOAL, PIT, JUMP = range(len(SYMBOLS))
PRIZES = {GOAL: 1.0, PIT: -1.0}
FEATURES = ("jumps", "wind", "diagonals", "bump costs", "back slip", "reward per cell")


@dataclass(frozen=True)
class World:
    kinds: Kinds
    gamma: float = 0.99
    step: float = -0.04
    slip: float = 0.2
    slips_back: bool = False
    diagonal: bool = False
    on_bump: float | None = None
    wind: Integers | None = None
    extra_on_leave: Floats | None = None
    jump_targets: tuple[tuple[int, int], ...] = ()

    def on_leave(self) -> Floats:
        by_kind = np.array([PRIZES.get(kind, self.step) for kind in range(len(SYMBOLS))])
        rewards: Floats = by_kind[self.kinds]
        return rewards if self.extra_on_leave is None else rewards + self.extra_on_leave

    def good_start(self) -> Floats:
        """Walking for ever, except in terminals. This saves the rivals most of their sweeps."""
        rewards = self.on_leave()
        usual = self.step if self.extra_on_leave is None else float(np.median(rewards))
        return np.where((self.kinds == GOAL) | (self.kinds == PIT), rewards, usual / (1 - self.gamma))

    def as_file(self) -> str:
        picture = np.frombuffer(SYMBOLS.encode(), np.uint8)[self.kinds]
        lines = [f"gamma = {self.gamma}", "map = '''", *(row.tobytes().decode() for row in picture), "'''"]
        lines += ["[moves]", f"slip = {self.slip}", f"diagonal = {str(self.diagonal).lower()}"]
        if self.slips_back:
            lines.append("slip_to = { left = 1, right = 1, back = 1 }")
        if self.wind is not None:
            lines.append(f"wind = {self.wind.tolist()}")
        lines += ["[reward]", f"on_leave = {self.step}"]
        if self.on_bump is not None:
            lines.append(f"on_bump = {self.on_bump}")
        if self.extra_on_leave is not None:
            lines += ["extra_on_leave = '''", *(" ".join(map(str, row)) for row in self.extra_on_leave.tolist()), "'''"]
        for kind, prize in PRIZES.items():
            lines += [f'[cell."{SYMBOLS[kind]}"]', "terminal = true", f"on_leave = {prize}"]
        if self.jump_targets:
            lines += ["[cell.J]", f"jump = {[list(target) for target in self.jump_targets]}"]
        return "\n".join(lines) + "\n"


def scattered(side: int, seed: int, pit_share: float) -> Kinds:
    """One cell in five is a wall. The goal is in a clearing at the bottom right."""
    shares = [0.8 - pit_share, 0.2, pit_share]
    kinds = np.random.default_rng(seed).choice(np.array([FLOOR, WALL, PIT], np.uint8), (side, side), p=shares)
    kinds[side - 3 :, side - 3 :] = FLOOR
    kinds[side - 1, side - 1] = GOAL
    return kinds


def perfect_maze(side: int, seed: int) -> Kinds:
    """Long winding passages without a loop, dug depth first. `side` is odd."""
    dice = np.random.default_rng(seed)
    kinds = np.full((side, side), WALL, np.uint8)
    pending = [(0, 0, 0, 0)]
    while pending:
        row, column, down, across = pending.pop()
        if 0 <= row < side and 0 <= column < side and kinds[row, column] == WALL:
            kinds[row, column] = kinds[row - down, column - across] = FLOOR
            ways = dice.permutation([(-1, 0), (0, 1), (1, 0), (0, -1)]).tolist()
            pending += [(row + 2 * rows, column + 2 * columns, rows, columns) for rows, columns in ways]
    kinds[side - 1, side - 1] = GOAL
    return kinds


def laid_out(layout: str, side: int, seed: int) -> World:
    if layout == "maze":
        return World(perfect_maze(side, seed))
    return World(scattered(side, seed, {"pits": 0.005, "open": 0.0}[layout]))


def with_feature(world: World, feature: str, seed: int) -> World:
    dice = np.random.default_rng([seed, FEATURES.index(feature)])
    shape = world.kinds.shape
    match feature:
        case "jumps":
            kinds = world.kinds.copy()
            kinds[(kinds == FLOOR) & (dice.random(shape) < 0.002)] = JUMP
            targets = dice.choice(np.argwhere(kinds == FLOOR), 3).tolist()
            return replace(world, kinds=kinds, jump_targets=tuple((row, column) for row, column in targets))
        case "wind":
            return replace(world, wind=np.maximum(0, dice.integers(-2, 3, shape[1:])))
        case "diagonals":
            return replace(world, diagonal=True)
        case "bump costs":
            return replace(world, on_bump=-0.5)
        case "back slip":
            return replace(world, slips_back=True)
        case _:
            return replace(world, extra_on_leave=np.round(dice.uniform(-0.04, 0.04, shape), 4))
