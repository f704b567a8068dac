"""Runs one peer on one job, and prints its time in seconds, then its answers.

The benchmark starts a new process for each run, because icepool remembers its results.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from importlib.metadata import version
from typing import Any

PRIME = 2**61 - 1


def fingerprint(weights: Iterable[tuple[int, int]]) -> int:
    """The mean of 3 to the power of the outcome, modulo a prime."""
    total = powers = 0
    for value, weight in weights:
        total += weight % PRIME
        powers += weight % PRIME * pow(3, value, PRIME)
    return powers * pow(total, -1, PRIME) % PRIME


def timed(job: Callable[[], Any]) -> Any:
    start = time.perf_counter()
    result = job()
    print(time.perf_counter() - start)
    return result


def icepool_job(roll: str) -> Callable[[], Any]:
    from icepool import Pool, d

    sys.setrecursionlimit(100_000)
    jobs: dict[str, Callable[[], Any]] = {
        "2d6": lambda: 2 @ d(6),
        "1000d6": lambda: 1000 @ d(6),
        "100d100": lambda: 100 @ d(100),
        "100d100kh50": lambda: d(100).pool(100).highest(50).sum(),
        "30d12dl5dh5": lambda: d(12).pool(30)[5:-5].sum(),
        "20d6!": lambda: 20 @ d(6).explode(depth=10),
        "10d10!!kh5": lambda: d(10).explode(depth=5).pool(10).highest(5).sum(),
        "{4d6+4d8+4d10+4d12}kh6": lambda: (
            Pool({d(sides): 4 for sides in (6, 8, 10, 12)}).highest(6).sum()
        ),
        "d100*d100*d100": lambda: d(100) * d(100) * d(100),
        "matching(30d10)": lambda: d(10).pool(30).largest_count(),
        "straight(30d10)": lambda: d(10).pool(30).largest_straight(),
    }
    return jobs[roll]


def run_icepool(roll: str) -> None:
    print(fingerprint(timed(icepool_job(roll)).items()))


def run_icepool_mean(roll: str) -> None:
    job = icepool_job(roll)
    print(timed(lambda: job().mean()))


def run_our_mean(roll: str, depth: str) -> None:
    from pascaline import odds

    explode_depth = int(depth) or None
    print(timed(lambda: odds(roll, explode_depth=explode_depth).mean))


def run_import(name: str) -> None:
    """Times it in a bare interpreter, since this one has imported much already."""
    code = f"from time import perf_counter as now; t = now(); import {name}; print(now() - t)"
    subprocess.run([sys.executable, "-c", code], check=True)


def run_icepool_kill(hit_points: str) -> None:
    """The mean number of rounds of 2d6+3, hitting 65 % of the time."""
    from icepool import Die, d

    def job() -> Any:
        damage = Die([2 @ d(6) + 3, 0], times=[13, 7]).simplify()
        return damage.mean_time_to_sum(int(hit_points))

    print(timed(job))


def run_game(name: str) -> None:
    from games import GAMES

    print(timed(GAMES[name]))


def run_flint(roll: str) -> None:
    from flint import fmpz_poly

    count, sides = map(int, roll.split("d"))
    power = timed(lambda: fmpz_poly([1] * sides) ** count)
    print(fingerprint((count + i, int(power[i] % PRIME)) for i in range(len(power))))


def run_bitbully(driver: str, book: Any = None) -> None:
    """Scores the positions on standard input, keeping its table between them."""
    from bitbully import BitBully, Board

    boards = [Board([int(c) - 1 for c in line.strip()]) for line in sys.stdin]
    solve = getattr(BitBully(opening_book=book), driver)
    print(*timed(lambda: [solve(board) for board in boards]))


def run_yatzy_solver() -> None:
    os.environ["RAYON_NUM_THREADS"] = "1"
    from yatzy_solver import Solver, Variant

    variant = Variant("american+forced-joker")
    print(timed(lambda: Solver.build(variant)).state_value("upper 0 | filled -"))


def run_numpy(way: str, times: str) -> None:
    """Throws and tallies 3d6, and prints the mean."""
    import numpy

    random = numpy.random.default_rng(1)
    kind, block = (numpy.uint16, 50_000) if way == "tuned" else (numpy.int64, 10**6)

    def job() -> Any:
        counts = numpy.zeros(19, numpy.int64)
        for _ in range(int(times) // block):
            first, second, third = random.integers(1, 7, (3, block), kind)
            counts += numpy.bincount(first + second + third, minlength=19)
        return counts

    print(numpy.average(range(19), weights=timed(job)))


def peak_memory(*command: str) -> None:
    """Prints the peak resident megabytes of a command, and its exit status."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = timed(lambda: os.wait4(child.pid, 0))
    print(usage.ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10))
    print(os.waitstatus_to_exitcode(status))


def versions() -> None:
    print(0)
    for name in (
        "icepool",
        "python-flint",
        "bitbully",
        "bitbully-databases",
        "yatzy-solver",
        "numpy",
    ):
        print(name, version(name))


JOBS: dict[str, Callable[..., None]] = {
    "icepool": run_icepool,
    "icepool-mean": run_icepool_mean,
    "our-mean": run_our_mean,
    "import": run_import,
    "kill": run_icepool_kill,
    "game": run_game,
    "flint": run_flint,
    "bitbully": run_bitbully,
    "yahtzee": run_yatzy_solver,
    "simulate": run_numpy,
    "memory": peak_memory,
    "versions": versions,
}

if __name__ == "__main__":
    JOBS[sys.argv[1]](*sys.argv[2:])
