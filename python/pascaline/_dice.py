"""The ways to make dice: from the notation, from faces, and from AnyDice programs."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, SupportsIndex, overload

from . import _asking, _engine, _errors
from ._die import Die, Outcome, as_die, unwrapped
from ._results import Result


class Dice(Result, Sequence[Die]):
    """Several dice, which show side by side. Each is found by its place or by its name."""

    def __init__(self, dice: Iterable[Die]) -> None:
        self._dice = tuple(map(as_die, dice))

    @overload
    def __getitem__(self, index: int | str) -> Die: ...

    @overload
    def __getitem__(self, index: slice) -> Dice: ...

    def __getitem__(self, index: int | str | slice) -> Die | Dice:
        if isinstance(index, str):
            return {die.name: die for die in reversed(self._dice)}[index]
        return Dice(self._dice[index]) if isinstance(index, slice) else self._dice[index]

    def __len__(self) -> int:
        return len(self._dice)

    def __iter__(self) -> Iterator[Die]:
        return iter(self._dice)

    def __repr__(self) -> str:
        return f"Dice({list(self._dice)})"

    def _page(self) -> str:
        return _engine.page_of([die._law for die in self])

    def _columns(self) -> dict[str, list[Any]]:
        columns: dict[str, list[Any]] = {"name": [], "value": [], "probability": []}
        for die in self:
            columns["name"] += [die.name] * len(die)
            columns["value"] += (str(it) if isinstance(it, tuple) else it for it in die)
            columns["probability"] += die._law.probabilities()
        return columns


def odds(roll: str, *, dialect: str | None = None, explode_depth: int | None = None) -> Die:
    """Return the chances of a roll in the notation, from `2d6` to a whole game.

    `dialect` is "roll20", "foundry" or "avrae". A die explodes at most `explode_depth` times, and
    by default without end.
    """
    keys = None
    if dialect is not None or explode_depth is not None:
        keys = _asking.keys_of({"dialect": dialect, "explode_depth": explode_depth})
    law, warnings = _engine.odds(roll, keys)
    if warnings:
        _errors.warn(warnings)
    return Die._of(law)


def compare(
    *rolls: str,
    for_: Mapping[str, int | Iterable[int]] | None = None,
    dialect: str | None = None,
    explode_depth: int | None = None,
) -> Dice:
    """Return the chances of several rolls. A text may hold one a line, as a file does.

    With `for_={"n": range(1, 11)}`, each roll is worked out for each value of `n`.
    """
    keys = {"for": for_, "dialect": dialect, "explode_depth": explode_depth}
    given = list(map(_asking.text, rolls))
    texts = {"list": given[0]} if len(given) == 1 else {"rolls": given}
    return Dice(map(Die._of, _asking.laws(_asking.view("dice", {**keys, **texts}))))


def run(program: str) -> Dice:
    """Return the outputs of an AnyDice program."""
    return Dice(map(Die._of, _asking.laws(_asking.view("run", {"program": _asking.text(program)}))))


def d(
    faces: SupportsIndex | Iterable[Outcome | Die] | Mapping[Any, int] | Mapping[Any, Fraction],
) -> Die:
    """Return a die: `d(6)`, `d([1, 1, 2])`, or with weights `d({"hit": 13, "miss": 7})`."""
    if isinstance(faces, Mapping):
        weights = list(faces.values())
        scale = math.lcm(*(it.denominator for it in weights if isinstance(it, Fraction)))
        whole = [int(it * scale) if isinstance(it, Fraction) else it * scale for it in weights]
        return Die._of(_engine.mixture(whole, list(map(unwrapped, faces))))
    if isinstance(faces, range) and faces.step == 1:
        return _fair_die(faces.start, faces.stop - 1)
    # What has keys, as a pandas series does, could hold faces or weights.
    is_ambiguous = isinstance(faces, (str, bytes)) or hasattr(faces, "keys")
    if isinstance(faces, Iterable) and not is_ambiguous:
        results = list(map(unwrapped, faces))
        return Die._of(_engine.mixture([1] * len(results), results))
    return _fair_die(1, faces)


def _fair_die(lowest: int, highest: object) -> Die:
    return Die._of(_engine.Law.uniform(lowest, highest))


def highest(first: Die | SupportsIndex, *others: Die | SupportsIndex) -> Die:
    """Return the highest of some dice, each of which is rolled once."""
    return functools.reduce(lambda best, die: best._apply("max", die), others, as_die(first))


def lowest(first: Die | SupportsIndex, *others: Die | SupportsIndex) -> Die:
    """Return the lowest of some dice, each of which is rolled once."""
    return functools.reduce(lambda best, die: best._apply("min", die), others, as_die(first))
