"""Times Gridsweep beside its rivals, on the same worlds in one run, and holds each figure to its target.

A rival's answer must agree with Gridsweep's. The exit status is 1 if a target is missed on the median seed.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from matrices import matrices_of
from product import Product, Solve
from rivals import TOLERANCE, by_numba, by_quantecon, by_scipy, sparse_sweep
from worlds import FEATURES, Floats, World, laid_out, with_feature

FRAME_MS = 1000 / 60


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def target(self) -> str:
        if self.at_least is not None:
            return f"at least {short(self.at_least)}"
        return "" if self.at_most is None else f"at most {short(self.at_most)}"

    def is_met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )


@dataclass(frozen=True)
class Trial:
    product: Product
    seed: int
    quick: bool

    def best_solve(self, *flags: str) -> Solve:
        return min((self.product.solve(*flags) for _ in attempts()), key=lambda solve: solve.seconds)

    def race(self, world: World, *rivals: Callable[[World], Floats]) -> tuple[float, list[float]]:
        """Gridsweep's seconds, and how many times as long each rival takes."""
        self.product.load(world)
        ours = self.best_solve()
        if not ours.error_bound <= TOLERANCE:
            sys.exit(f"Gridsweep certified only {ours.error_bound:.2g}")
        ratios = []
        for rival in rivals:
            seconds, values = best_time(partial(rival, world))
            gap = np.max(np.abs(values - self.product.values(world)))
            if not gap <= 1.01 * TOLERANCE + ours.error_bound:
                sys.exit(f"Gridsweep and {rival.__name__} are {gap:.2g} apart")
            ratios.append(seconds / ours.seconds)
        return ours.seconds, ratios


def attempts() -> Iterator[int]:
    """Short work is repeated, since noise only ever adds time."""
    deadline = time.perf_counter() + 1
    for attempt in range(7):
        yield attempt
        if time.perf_counter() > deadline:
            return


def best_time(work: Callable[[], Floats]) -> tuple[float, Floats]:
    times = []
    for _ in attempts():
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def solving(trial: Trial) -> Iterator[Figure]:
    cases = [("pits", 32, 0.99, -0.04), ("pits", 256, 0.99, -0.04), ("pits", 256, 0.999, -0.001)]
    cases += [("maze", 255, 0.99, -0.04), ("pits", 1024, 0.99, -0.04), ("open", 1024, 0.99, -0.04)]
    leads = []
    for layout, side, gamma, step in cases[:4] if trial.quick else cases:
        world = replace(laid_out(layout, side, trial.seed), gamma=gamma, step=step)
        seconds, (scipy, quantecon, stencil) = trial.race(world, by_scipy, by_quantecon, by_numba)
        name = f"{layout} {side}², γ {gamma}"
        yield Figure(name, 1e3 * seconds, "ms")
        yield Figure(f"{name}: against the best library", min(scipy, quantecon), "×", 30 if side > 32 else 10)
        if side > 32:
            yield Figure(f"{name}: against the stencil", stencil, "×", 2)
            leads.append(min(scipy, quantecon))
    yield Figure("geometric mean against the best library", statistics.geometric_mean(leads), "×", 100)


def sweeping(trial: Trial) -> Iterator[Figure]:
    world = laid_out("pits", 1024, trial.seed)
    trial.product.load(world)
    few, many = (trial.best_solve("--threads", "1", "--sweeps", str(count)).seconds for count in (20, 220))
    ours = (many - few) / 200
    model = matrices_of(world)
    theirs, _ = best_time(partial(sparse_sweep(world, model), model.start))
    yield Figure("one textbook sweep of 1024², one thread", 1e9 * ours / world.kinds.size, "ns a cell")
    yield Figure("that sweep against SciPy's", theirs / ours, "×", 15)


def features(trial: Trial) -> Iterator[Figure]:
    side = 192 if trial.quick else 512
    for feature in FEATURES:
        seconds, (lead,) = trial.race(with_feature(laid_out("pits", side, trial.seed), feature, trial.seed), by_scipy)
        yield Figure(f"{feature}, {side}²", 1e3 * seconds, "ms")
        yield Figure(f"{feature}, {side}²: against SciPy", lead, "×", 10)


def scale(trial: Trial) -> Iterator[Figure]:
    trial.product.load(laid_out("pits", 1024, trial.seed))
    solves = [trial.product.solve() for _ in attempts()]
    overhead = min(solve.process_seconds - solve.seconds for solve in solves)
    yield Figure("starting, reading and writing .npy, 1024²", 1e3 * overhead, "ms", at_most=100)
    yield Figure("memory, 1024²", solves[0].megabytes, "MB", at_most=80)
    if not trial.quick:
        yield Figure(
            "memory, 1024², the random policy", trial.product.solve("--policy", "random").megabytes, "MB", at_most=80
        )
        trial.product.load(with_feature(laid_out("pits", 1024, trial.seed), "reward per cell", trial.seed))
        yield Figure("memory, 1024², a reward per cell", trial.product.solve().megabytes, "MB", at_most=80)
    trial.product.load(replace(laid_out("open", 1024, trial.seed), gamma=1))
    yield Figure("open 1024², γ 1", 1e3 * trial.best_solve().seconds, "ms")
    if not trial.quick:
        trial.product.load(laid_out("pits", 4096, trial.seed))
        largest = trial.product.solve()
        yield Figure("pits 4096², γ 0.99", 1e3 * largest.seconds, "ms")
        yield Figure("memory, 4096²", largest.megabytes, "MB", at_most=16 * 80)


def window(trial: Trial) -> Iterator[Figure]:
    cases = [("pits", 128), ("maze", 127), ("pits", 256), ("maze", 255), ("pits", 1024)]
    for layout, side in cases[:1] if trial.quick else cases:
        trial.product.load(laid_out(layout, side, trial.seed))
        measured = trial.product.window()
        if measured is None:
            print("Leaving out the window, which needs the program and a display or xvfb-run.", file=sys.stderr)
            return
        name, delays = f"window, {layout} {side}²", measured.slider_to_solution_ms
        yield Figure(f"{name}: first frame", measured.first_frame_ms, "ms", at_most=300)
        yield Figure(f"{name}: a frame on its own thread", measured.ui_thread_ms, "ms", at_most=4)
        for label, share in (("median", 0.5), ("slowest", 1.0)):
            arrows = float(np.quantile(measured.slider_to_arrows_ms, share))
            yield Figure(f"{name}: slider to all arrows, {label}", arrows, "ms")
        if side <= 128:
            yield Figure(f"{name}: slider to V*, slowest", max(delays), "ms", at_most=FRAME_MS)
        elif side <= 256:
            yield Figure(f"{name}: slider to V*, nine in ten", float(np.quantile(delays, 0.9)), "ms", at_most=FRAME_MS)
        else:
            yield Figure(f"{name}: slider to a first picture", measured.first_picture_ms, "ms", at_most=50)
            yield Figure(f"{name}: memory", measured.megabytes, "MB")


def tasks(trial: Trial) -> Iterator[Figure]:
    trial.product.load(laid_out("pits", 4, trial.seed))
    yield Figure(
        "command: start, solve 4² and exit", 1e3 * min(trial.product.solve().process_seconds for _ in attempts()), "ms"
    )
    for side in (10,) if trial.quick else (10, 100):
        for name, milliseconds in trial.product.tasks(side, trial.seed).items():
            yield Figure(f"{name}, {side}²", milliseconds, "ms")


SECTIONS = {section.__name__: section for section in (solving, sweeping, features, scale, window, tasks)}


def short(number: float) -> str:
    return f"{number:.0f}" if number >= 100 else f"{number:.3g}"


def report(by_seed: list[list[Figure]]) -> bool:
    """Prints one row for each figure, and returns whether all met their targets."""
    all_met = True
    for figures in zip(*by_seed, strict=True):
        values = [figure.value for figure in figures]
        median = replace(figures[0], value=statistics.median(values))
        spread = f"{short(min(values))} to {short(max(values))}" if len(values) > 1 else ""
        verdict = "" if median.is_met() else "MISSED"
        row = f"{median.name:56}{short(median.value):>7} {median.unit:10}{spread:17}{median.target():18}{verdict}"
        print(row.rstrip(), flush=True)
        all_met &= median.is_met()
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds gridsweep and gridsweep-cli")
    parser.add_argument("--quick", action="store_true", help="one seed, and none of the slow cases")
    parser.add_argument("--seeds", type=int, nargs="+", metavar="N", help="1 2 3 unless given")
    parser.add_argument("--only", choices=SECTIONS, nargs="+", default=list(SECTIONS), help="run only these sections")
    options = parser.parse_args()
    seeds = options.seeds or ([1] if options.quick else [1, 2, 3])

    if "solving" in options.only:
        for compiles_on_first_use in (by_quantecon, by_numba):
            compiles_on_first_use(laid_out("pits", 12, 0))
    print(f"{'':56}{'median':>7} {'':10}{'over the seeds':17}target")
    with tempfile.TemporaryDirectory() as scratch:
        trials = [Trial(Product(options.bin, Path(scratch)), seed, options.quick) for seed in seeds]
        verdicts = [report([list(SECTIONS[name](trial)) for trial in trials]) for name in options.only]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
