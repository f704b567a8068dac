"""Yams, Yahtzee and Yatzy: odds, the best play, and games played from code.

`rules` is "yams", "yahtzee", "yatzy", "pad", "pad4", or the path of a rule file. `joker` is
"forced", "free", "bonus-only" or "none". Dice are digits, as in "66421", or a sequence.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import _asking, _engine
from ._advice import Advice, advice
from ._dice_game import DiceGame
from ._results import Number, Result
from ._table import Table

__all__ = ["Combination", "Game", "Solution", "advise", "odds", "solve"]

_Rules: TypeAlias = str | os.PathLike[str]
_Dice: TypeAlias = str | int | Iterable[int]

# UTF-16 takes twice the bytes of the longest rule file.
_LARGEST_FILE = 2 * (64 << 10) + 2
_WORK_FOR_AN_AIM = 50


@dataclass(frozen=True)
class Combination:
    """The chance of one combination, with the best keeps for that one aim."""

    name: str
    chance: Number
    by_throw: tuple[Number, ...]
    """The same after each throw."""


@dataclass(frozen=True)
class Solution(Result):
    """What the best play scores. It is solved in floating point."""

    mean: float
    chance: float | None
    """With `aim`, the best chance of reaching it."""
    std_dev: float | None
    median: int | None
    scores: Mapping[int, float] | None
    """With `distribution`, the chance of each final score under the play for the mean."""

    def _columns(self) -> dict[str, list[Any]]:
        if self.scores is None:
            return super()._columns()
        return {"value": list(self.scores), "probability": list(self.scores.values())}


def _sheet(rules: _Rules) -> dict[str, object]:
    is_a_path = not isinstance(rules, str) or any(sign in rules for sign in (".", "/", os.sep))
    if is_a_path:
        return {"rule_file": _engine.decoded(_asking.read_file(rules, _LARGEST_FILE))}
    return {"rules": rules}


def odds(rules: _Rules = "yams", *, dice: _Dice | None = None) -> Table[Combination]:
    """Return the exact chance of each combination, from nothing or from dice that are held."""
    answer = _asking.view("yams/odds", {**_sheet(rules), "dice": _asking.joined(dice)})
    combinations = _asking.rows(Combination, _asking.document(answer)["combinations"])
    return _asking.result(Table, answer, {}, _rows=combinations)


def solve(
    rules: _Rules = "yams",
    *,
    joker: str | None = None,
    distribution: bool = False,
    aim: int | None = None,
) -> Solution:
    """Solve the game for its best mean score, and for the best chance of reaching `aim`."""
    keys = {**_sheet(rules), "joker": joker, "distribution": distribution, "aim": aim}
    answer = _asking.view("yams/solve", keys, usual_work=0 if aim is None else _WORK_FOR_AN_AIM)
    fields = _asking.document(answer)
    scores = {row["value"]: row["probability"] for row in fields.get("outcomes", ())}
    return _asking.result(Solution, answer, fields, scores=scores or None)


def advise(
    dice: _Dice,
    rerolls: int,
    *,
    open: str | Iterable[str] | None = None,
    filled: str | Iterable[str] | Mapping[str, int] | None = None,
    upper: int | Mapping[str, int] | None = None,
    five_box: int | None = None,
    dry: bool = False,
    aim: int | None = None,
    rules: _Rules = "yams",
    joker: str | None = None,
) -> Advice:
    """Return every choice with the mean of the points to come, or the chance that they reach `aim`.

    Give the `open` boxes, or the `filled` ones with their points where those matter. `upper` is
    the upper subtotal, by column if there are several. Each call solves the rest of the game, so
    a `Game` is much quicker over many turns.
    """
    keys = {
        **_sheet(rules),
        "dice": _asking.joined(dice),
        "rerolls": rerolls,
        "open": _asking.joined(open, ","),
        "filled": _asking.joined(filled, ","),
        "upper": _asking.joined(upper, ","),
        "five_box": five_box,
        "dry": dry,
        "aim": aim,
        "joker": joker,
    }
    answer = _asking.view("yams/advise", keys, usual_work=0 if aim is None else _WORK_FOR_AN_AIM)
    return advice(answer, are_chances=aim is not None)


class Game(DiceGame):
    """A game of Yams for so many `players` of yours, and so many `computers`.

    Their `level` is "child", "beginner", "medium", "expert" or "champion", and a level alone brings
    one computer.
    """

    _NAME = "yams"

    def __init__(
        self,
        rules: _Rules = "yams",
        *,
        players: int = 1,
        computers: int | None = None,
        level: str | None = None,
        joker: str | None = None,
        seed: int | None = None,
    ) -> None:
        seats = {"players": players, "computers": computers, "level": level}
        self._begin({**_sheet(rules), **seats, "joker": joker}, seed)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's total, with the bonuses."""
        return tuple(self._game.scores())

    @property
    def sheets(self) -> tuple[dict[str, int], ...]:
        """The boxes that each player has filled, with their points."""
        return tuple(map(dict, self._game.sheets()))

    def advise(self, *, to_win: bool = False) -> Advice:
        """Return every choice with the mean of the points to come, the best first.

        With `to_win`, the values are the chances of winning in the last turns, where
        `are_chances` says so.
        """
        return advice(self._game.advise(to_win))
