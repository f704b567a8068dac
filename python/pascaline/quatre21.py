"""421: odds, simulation, advice, and games played from code.

A hand is its digits, as in "421", or a sequence. `nenette` says what 221 costs: "penalty", "none",
"flat" or "strong".
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import _asking
from ._advice import Advice, advice
from ._dice_game import DiceGame, faces
from ._results import Number, Result

__all__ = ["Game", "Odds", "Sample", "advise", "odds", "simulate"]

_Hand: TypeAlias = str | int | Iterable[int]


@dataclass(frozen=True)
class Odds(Result):
    """The chance of making or of beating a hand."""

    chance: Number
    by_throw: tuple[Number, ...]
    """The same within 1, 2... throws."""
    mean_throws: Number | None
    """For a hand to make, the mean number of throws if there is no limit."""
    variance_throws: Number | None

    def _columns(self) -> dict[str, list[Any]]:
        chances = list(map(float, self.by_throw))
        return {"throws": list(range(1, len(chances) + 1)), "by_throw": chances}


@dataclass(frozen=True)
class Sample(Result):
    """What some simulated games saw. The intervals are of 95 %."""

    games: int
    successes: int
    success_interval: tuple[float, float]
    mean_throws: float
    mean_throws_interval: tuple[float, float] | None
    won_on_throw: tuple[int, ...]
    """How many games were won on the first throw, on the second, and so on."""
    seed: int

    def _columns(self) -> dict[str, list[Any]]:
        games = list(self.won_on_throw)
        return {"throws": list(range(1, len(games) + 1)), "games": games}


def odds(
    throws: int = 3,
    *,
    target: _Hand | None = None,
    beat: _Hand | None = None,
    nenette: str | None = None,
) -> Odds:
    """Return the exact chance of making `target`, by default 421, or of beating a hand."""
    hands = {"target": _asking.joined(target), "beat": _asking.joined(beat)}
    answer = _asking.view("421/odds", {**hands, "throws": throws, "nenette": nenette})
    return _asking.result(Odds, answer, _asking.document(answer))


def simulate(games: int = 1000, *, throws: int | None = None, seed: int | None = None) -> Sample:
    """Throw for 421 in so many games, each within so many `throws` or with no limit."""
    answer = _asking.view("421/simulate", {"games": games, "throws": throws, "seed": seed})
    return _asking.result(Sample, answer, _asking.document(answer))


def advise(
    dice: _Hand,
    rerolls: int,
    *,
    target: _Hand | None = None,
    beat: _Hand | None = None,
    tokens: int | None = None,
    pot: int | None = None,
    value_421: int | None = None,
    nenette: str | None = None,
    charge_throws: int | None = None,
) -> Advice:
    """Return every choice with its chance of making `target` or of beating a hand.

    With your `tokens`, it is the chance of winning a match of two.
    """
    hands = {"dice": dice, "target": target, "beat": beat}
    keys = {name: _asking.joined(hand) for name, hand in hands.items()}
    rules = {"pot": pot, "value_421": value_421, "nenette": nenette, "charge_throws": charge_throws}
    answer = _asking.view("421/advise", {**keys, **rules, "rerolls": rerolls, "tokens": tokens})
    return advice(answer, are_chances=True)


class Game(DiceGame):
    """A match of 421 for so many `players` of yours, and so many `computers`.

    Their `level` is "child", "beginner", "medium" or "expert", and a level alone brings one
    computer. A lone player has three throws to make 421. A match has one loser, and all the
    others are its winners.
    """

    _NAME = "421"

    def __init__(
        self,
        *,
        players: int = 1,
        computers: int | None = None,
        level: str | None = None,
        pot: int | None = None,
        value_421: int | None = None,
        nenette: str | None = None,
        charge_throws: int | None = None,
        seed: int | None = None,
    ) -> None:
        seats = {"players": players, "computers": computers, "level": level}
        stakes = {"pot": pot, "value_421": value_421, "nenette": nenette}
        self._begin({**seats, **stakes, "charge_throws": charge_throws}, seed)

    @property
    def tokens(self) -> tuple[int, ...]:
        """Each player's tokens."""
        return tuple(self._game.scores())

    @property
    def pot(self) -> int:
        """The tokens that nobody has taken yet."""
        return self._game.round()[0]

    @property
    def hands(self) -> dict[int, tuple[int, ...]]:
        """The hands that were made in this round, by player."""
        return {player: faces(hand) for player, hand in self._game.round()[1]}
