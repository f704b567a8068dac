"""Rolls that are really thrown, and the best play of a roll that has choices."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import _asking
from ._die import Outcome
from ._table import Table


@dataclass(frozen=True)
class Throw:
    """One throw of a roll."""

    total: Outcome
    kept: tuple[int, ...]
    """The dice that count, in the order of the roll."""
    dropped: tuple[int, ...]


@dataclass(frozen=True)
class Throws(Table[Throw]):
    """Some throws of one roll."""

    seed: int
    """It gives the same throws again."""


@dataclass(frozen=True)
class Tally:
    """How often a result came up."""

    value: Outcome
    count: int
    probability: float | None
    """It is `None` if the exact law is too large for the limits."""


@dataclass(frozen=True)
class Simulation(Table[Tally]):
    """The tally of many throws."""

    times: int
    seed: int
    followed: Outcome
    running: tuple[tuple[int, int], ...]
    """Each pair is a number of throws, and how many of them gave the followed result."""


@dataclass(frozen=True)
class Situation:
    """A choice that a game can come to, and what to take there."""

    choice: int
    """Which `best` or `worst` of the roll it is, from 1."""
    function: str | None
    when: Mapping[str, Any]
    """The names that the choice depends on."""
    times: float | None
    """How often it arises in a game, on average."""
    best: str
    mean: float
    next_best: str | None
    gives_up: float | None


def _throw(fields: _asking.Document) -> Throw:
    dice = [die for term in fields["terms"] for die in term.get("dice", ())]
    kept = tuple(die["value"] for die in dice if not die["dropped"])
    return Throw(fields["total"], kept, tuple(die["value"] for die in dice if die["dropped"]))


def roll(
    roll: str,
    times: int = 1,
    *,
    seed: int | None = None,
    dialect: str | None = None,
    explode_depth: int | None = None,
) -> Throws:
    """Throw a roll so many times, as in `roll("4d6kh3")[0].total`."""
    keys = {"times": times, "seed": seed, "dialect": dialect, "explode_depth": explode_depth}
    answer = _asking.view("roll", {"rolls": [_asking.text(roll)], **keys})
    fields = _asking.document(answer)
    return _asking.result(Throws, answer, fields, _rows=tuple(map(_throw, fields["results"])))


def simulate(
    roll: str,
    times: int = 1000,
    *,
    target: Outcome | None = None,
    seed: int | None = None,
    dialect: str | None = None,
    explode_depth: int | None = None,
) -> Simulation:
    """Throw a roll many times, and follow the frequency of `target` or of the likeliest result."""
    keys = {"times": times, "seed": seed, "dialect": dialect, "explode_depth": explode_depth}
    if isinstance(target, tuple):
        target = f"({_asking.joined(target, ',')})"
    keys["target"] = int(target) if isinstance(target, bool) else target
    answer = _asking.view("simulate", {"list": _asking.text(roll), **keys})
    fields = _asking.document(answer)
    running = tuple((point["times"], point["count"]) for point in fields["running"])
    tally = _asking.rows(Tally, fields["outcomes"])
    return _asking.result(Simulation, answer, fields, _rows=tally, running=running)


def best_play(roll: str) -> Table[Situation]:
    """Return what to choose at each `best` or `worst` of a roll, the likeliest situation first."""
    answer = _asking.view(
        "dice", {"rolls": [_asking.text(roll)], "advice": True, "view": "summary"}
    )
    situations = _asking.rows(Situation, _asking.document(answer)["rolls"][0]["advice"])
    return _asking.result(Table, answer, {}, _rows=situations)
