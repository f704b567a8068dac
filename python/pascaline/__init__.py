"""Exact answers for games: dice odds, weapons, 421, Yams and Connect Four.

Start with `odds` or `d`. An exact figure is a `Fraction` or an `int`. A `float` is never exact.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from ._dice import Dice, compare, d, highest, lowest, odds, run
from ._die import Die
from ._engine import VERSION as __version__
from ._errors import Error, InputWarning
from ._results import Result
from ._settings import configure

# All but the dice is imported when it is first used, which keeps importing quick.
if TYPE_CHECKING:
    from . import classics, connect4, quatre21, yams
    from ._advice import Advice, Option
    from ._table import Table
    from ._throws import Simulation, Situation, Tally, Throw, Throws, best_play, roll, simulate
    from ._weapons import Duel, Ranking, Weapon, duel, weapons
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'pascaline' has no attribute {name!r}")
        for private in ("._table", "._advice", "._throws", "._weapons"):
            if name in (names := vars(_import_module(private, __name__))):
                return globals().setdefault(name, names[name])
        return _import_module(f".{name}", __name__)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Advice",
    "Dice",
    "Die",
    "Duel",
    "Error",
    "InputWarning",
    "Option",
    "Ranking",
    "Result",
    "Simulation",
    "Situation",
    "Table",
    "Tally",
    "Throw",
    "Throws",
    "Weapon",
    "__version__",
    "best_play",
    "classics",
    "compare",
    "configure",
    "connect4",
    "d",
    "duel",
    "highest",
    "lowest",
    "odds",
    "quatre21",
    "roll",
    "run",
    "simulate",
    "weapons",
    "yams",
]
