"""Every choice at 421 or Yams, with its value."""

from __future__ import annotations

from dataclasses import dataclass

from . import _asking, _engine
from ._results import Number
from ._table import Table


@dataclass(frozen=True)
class Option:
    """One choice."""

    action: str
    """It is "keep 42", "keep none", "stop" or "score BOX", which a game's `play` takes."""
    value: Number
    cost: float
    """How far its value is under the best."""


@dataclass(frozen=True)
class Advice(Table[Option]):
    """The choices, the best first."""

    are_chances: bool
    """Whether the values are chances. If not, they are mean points to come, or tokens at 421."""
    estimated: bool
    """Whether the game is too large to solve here, so that the values are only estimates."""


def advice(answer: _engine.View, are_chances: bool = False) -> Advice:
    fields = _asking.document(answer)
    return _asking.result(
        Advice,
        answer,
        fields,
        _rows=_asking.rows(Option, fields["options"]),
        are_chances=fields.get("are_chances", are_chances),
        estimated=fields.get("estimated", False),
    )
