"""The problems from which probability theory grew."""

from __future__ import annotations

from dataclasses import dataclass

from . import _asking
from ._results import Number
from ._table import Table

__all__ = ["Bet", "Share", "mere", "points", "tuscany"]


@dataclass(frozen=True)
class Bet:
    """One bet."""

    name: str
    chance: Number
    won: int | None
    """How many of the simulated games it won."""


@dataclass(frozen=True)
class Share:
    """One player's part of the stakes."""

    needs: int
    share: Number


def _bets(command: str, names: list[str], times: int | None, seed: int | None) -> Table[Bet]:
    answer = _asking.view(f"classics/{command}", {"times": times, "seed": seed})
    fields = _asking.document(answer)
    wins = fields["simulation"]["counts"] if "simulation" in fields else [None] * len(names)
    bets = tuple(Bet(name, fields[name], won) for name, won in zip(names, wins, strict=True))
    return _asking.result(Table, answer, {}, _rows=bets)


def mere(times: int | None = None, *, seed: int | None = None) -> Table[Bet]:
    """Return de Méré's bets, which may be played so many `times`.

    They are at least one six in 4 throws, and at least one double six in 24 and then in 25.
    """
    return _bets("mere", ["one_six_in_4", "double_six_in_24", "double_six_in_enough"], times, seed)


def tuscany(times: int | None = None, *, seed: int | None = None) -> Table[Bet]:
    """Return the chances of 9 and of 10 with three dice, which may be thrown so many `times`."""
    return _bets("tuscany", ["nine", "ten"], times, seed)


def points(*needs: int) -> Table[Share]:
    """Share the stakes of a game that stops when each player still needs so many rounds."""
    answer = _asking.view("classics/points", {"needs": list(needs)})
    shares = tuple(map(Share, needs, _asking.document(answer)["shares"]))
    return _asking.result(Table, answer, {}, _rows=shares)
