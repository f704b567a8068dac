"""Which weapon is better, and who wins a duel."""

from __future__ import annotations

import base64
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from . import _asking
from ._die import Die
from ._results import Number, Result
from ._table import Table

Setting: TypeAlias = str | int | float | Fraction | Iterable[object] | None

_LARGEST_TABLE = 20 << 20


@dataclass(frozen=True)
class Weapon:
    """One weapon against the target. A figure that was not asked for is `None`."""

    name: str
    damage: Die = field(compare=False)
    """The damage of one hit."""
    per_round: Number
    """The mean damage of a round."""
    kill_chance: Number | None
    """With `hp`, the chance of killing in one round."""
    rounds_to_kill: Number | None
    """With `hp`, the mean number of rounds. It is `None` too if the weapon never kills."""
    kill_by_round: tuple[Number, ...] | None
    """With `rounds`, the chance of having killed by each."""
    models_slain: Number | None
    """With `models`, the mean of one round."""
    models_slain_chances: tuple[Number, ...] | None
    """With `models`, the chances of slaying 0, 1, 2... in one round."""


@dataclass(frozen=True)
class Ranking(Table[Weapon]):
    """Weapons, the best first."""

    skipped: tuple[tuple[str | None, int, str], ...]
    """The sheet, the line and the reason, for each row of the file that was left out."""
    head_to_head: tuple[Number, Number, Number] | None
    """With two weapons, the chances that the first given deals more, as much and less."""
    best_by_ac: Mapping[int, tuple[str, ...]]
    """With a range for `ac` and no `for_`, the names of the best weapons against each class."""


@dataclass(frozen=True)
class Duel(Result):
    """The chances of two fighters."""

    first_wins: Number
    second_wins: Number


def weapons(
    weapons: Iterable[str] | Mapping[str, str] = (),
    *,
    file: str | os.PathLike[str] | None = None,
    **settings: Setting,
) -> Ranking:
    """Rank weapons such as "Sword: 2d6; to-hit=5", and those of a table in a file.

    The settings are the flags of `pascaline weapons`, as in `ac=15`, `ac=range(10, 21)`, `hp=20`,
    `hit_chance=Fraction(13, 20)`, `set={"STR": 3}` or `for_={"n": range(1, 5)}`.
    """
    if isinstance(weapons, Mapping):
        weapons = [f"{name}: {_asking.text(damage)}" for name, damage in weapons.items()]
    texts = [weapons] if isinstance(weapons, str) else list(map(_asking.text, weapons))
    keys = {**settings, "weapons": texts}
    if file is not None:
        keys["table_base64"] = base64.b64encode(_asking.read_file(file, _LARGEST_TABLE)).decode()
        keys["table_name"] = os.path.basename(file)
    answer = _asking.view("weapons", keys)
    fields = _asking.document(answer)
    damages = zip(fields["weapons"], answer.laws(), strict=True)
    odds = fields.get("head_to_head")
    return _asking.result(
        Ranking,
        answer,
        fields,
        _rows=tuple(_asking.built(Weapon, row, damage=Die._of(law)) for row, law in damages),
        skipped=tuple((row["sheet"], row["line"], row["reason"]) for row in fields["skipped"]),
        head_to_head=odds and (odds["win"], odds["tie"], odds["lose"]),
        best_by_ac={row["ac"]: row["best"] for row in fields.get("by_ac", ()) if "for" not in row},
    )


def duel(first: str, second: str, **settings: Setting) -> Duel:
    """Return who wins when two fighters such as "Knight: 1d8+3; hp=20" strike in turn.

    The settings are those of `weapons`, and serve a fighter who has none of their own.
    """
    if "for_" in settings or "for" in settings:
        raise TypeError("duel takes no for_: call it once for each value")
    fighters = {"first": _asking.text(first), "second": _asking.text(second)}
    answer = _asking.view("duel", {**settings, **fighters})
    return _asking.result(Duel, answer, _asking.document(answer))
