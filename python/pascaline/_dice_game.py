"""What the games of 421 and Yams share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

from . import _asking, _engine
from ._advice import Advice, Option, advice

Game = TypeVar("Game", bound="DiceGame")


def faces(digits: str) -> tuple[int, ...]:
    return tuple(map(int, digits))


class DiceGame:
    """A game that always stands at one of your choices, or at its end.

    The first throw of a turn is made for you, and computers play at once. Players are counted
    from 0: yours first, then the computers.
    """

    _NAME: ClassVar[str]
    _game: _engine.DiceGame

    def _begin(self, keys: Mapping[str, object], seed: int | None) -> None:
        self._game = _engine.DiceGame(self._NAME, _asking.keys_of(keys), seed)

    @classmethod
    def load(cls: type[Game], text: str) -> Game:
        """Open a saved game, which may come from the page or from the program."""
        game = cls.__new__(cls)
        game._game = _engine.DiceGame.load(cls._NAME, text)
        return game

    def save(self) -> str:
        """Return the text of a saved game."""
        return self._game.save()

    def __reduce__(self: Game) -> tuple[Callable[[str], Game], tuple[str]]:
        return type(self).load, (self.save(),)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._game.turn() is None

    @property
    def player(self) -> int | None:
        """Who is to choose, or `None` at the end."""
        turn = self._game.turn()
        return turn[0] if turn else None

    @property
    def dice(self) -> tuple[int, ...]:
        """The dice on the table, the highest first."""
        turn = self._game.turn()
        return faces(turn[1]) if turn else ()

    @property
    def throws_left(self) -> int:
        """How many more throws this turn allows."""
        turn = self._game.turn()
        return turn[2] if turn else 0

    @property
    def winners(self) -> tuple[int, ...]:
        """Who has won. It is empty until the end, and after a tie."""
        return tuple(self._game.winners())

    @property
    def actions(self) -> tuple[str, ...]:
        """Every legal choice, in alphabetical order."""
        return () if self.is_over else tuple(sorted(option.action for option in self.advise()))

    def advise(self) -> Advice:
        """Return every choice with its value, the best first."""
        return advice(self._game.advise(False))

    def play(self, action: str | Option) -> None:
        """Make a choice, such as "keep 66", "keep none", "stop" or "score chance"."""
        self._game.play(action.action if isinstance(action, Option) else action)

    def __repr__(self) -> str:
        if self.is_over:
            return f"<Game of {self._NAME}, over>"
        turn = f"player {self.player} has {self.dice} and {self.throws_left} throws left"
        return f"<Game of {self._NAME}: {turn}>"
