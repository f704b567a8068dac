"""Connect Four: a perfect solver, and games played from code.

Columns go from 1 to 7, and a position is the columns that were played, as in "4453" or a sequence.
A score is that of the player to move: 0 for a draw, and 22 - k if they win with their k-th token,
or k - 22 if their opponent does.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import _asking, _engine
from ._results import Result
from ._table import Table

__all__ = ["Analysis", "Game", "Mistake", "Puzzle", "Solver"]

_Moves: TypeAlias = str | int | Iterable[int]

# A search without the book may take minutes, and Ctrl-C stops it.
_WORK_FOR_A_SEARCH = 1000


@dataclass(frozen=True)
class Analysis(Result):
    """A position with perfect play."""

    score: int
    columns: tuple[int | None, ...]
    """The score of each column from 1 to 7, or `None` if it cannot be played."""
    best: tuple[int, ...]
    line: tuple[int, ...] | None
    """If it was asked for, a best game from there to the end."""

    def _columns(self) -> dict[str, list[Any]]:
        return {"column": list(range(1, 8)), "score": list(self.columns)}


@dataclass(frozen=True)
class Mistake:
    """A move that lost something. The outcomes are "win", "draw" or "loss"."""

    move: int
    """It is counted from 1."""
    player: int
    column: int
    better: tuple[int, ...]
    before: str
    after: str
    kind: str
    """It is "missed_win", "missed_block", "under_threat" or "worse_outcome"."""


@dataclass(frozen=True)
class Puzzle(Result):
    """A position that only one column wins in so many moves."""

    moves: str
    win_in: int
    solution: int
    seed: int


class Solver:
    """It keeps what it has found in a table of `table_mb` megabytes, so reuse it."""

    def __init__(self, *, book: bool = True, table_mb: int = 128) -> None:
        self._options = {"book": book, "table_mb": table_mb}
        self._engine = _engine.Engine(book, table_mb)

    def __reduce__(self) -> tuple[Callable[[], Solver], tuple[()]]:
        options: dict[str, Any] = self._options
        return functools.partial(Solver, **options), ()

    def _ask(self, command: str, **keys: object) -> _engine.View:
        return _asking.view(f"connect4/{command}", keys, self._engine, _WORK_FOR_A_SEARCH)

    def score(self, moves: _Moves = "") -> int:
        """Return the exact score of a position."""
        return self._engine.score(_asking.joined(moves) or "", _WORK_FOR_A_SEARCH)

    def analyze(self, moves: _Moves = "", *, line: bool = False) -> Analysis:
        """Return the score of each column."""
        answer = self._ask("analyze", moves=_asking.joined(moves), line=line)
        return _asking.result(Analysis, answer, _asking.document(answer))

    def review(self, moves: _Moves) -> Table[Mistake]:
        """Return the mistakes of a game."""
        answer = self._ask("review", moves=_asking.joined(moves))
        mistakes = _asking.rows(Mistake, _asking.document(answer)["mistakes"])
        return _asking.result(Table, answer, {}, _rows=mistakes)

    def puzzle(
        self, win_in: int | None = None, *, game: _Moves | None = None, seed: int | None = None
    ) -> Puzzle:
        """Return a puzzle, by default of two moves. It may be taken from the moves of a `game`."""
        answer = self._ask("puzzle", moves=win_in, from_=_asking.joined(game), seed=seed)
        return _asking.result(Puzzle, answer, _asking.document(answer))


# The games share it. Its table is only made when a computer first thinks.
_ENGINE = Solver()._engine


class Game:
    """A game that starts after some `moves`. The players are 1 and 2.

    With no `level` you play both sides. Otherwise the computer answers each move at once, at the
    level "child", "careless", "beginner", "easy", "medium", "hard" or "perfect".
    """

    def __init__(
        self,
        moves: _Moves = "",
        *,
        level: str | None = None,
        computer_starts: bool = False,
        seed: int | None = None,
    ) -> None:
        first = "computer" if computer_starts else None
        keys = _asking.keys_of({"from": _asking.joined(moves), "level": level, "first": first})
        self._game = _engine.Connect4Game(keys, seed, _ENGINE)

    @classmethod
    def load(cls, text: str) -> Game:
        """Open a saved game, which may come from the page or from the program."""
        game = cls.__new__(cls)
        game._game = _engine.Connect4Game.load(text, _ENGINE)
        return game

    def save(self) -> str:
        """Return the text of a saved game."""
        return self._game.save()

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return type(self).load, (self.save(),)

    @property
    def moves(self) -> str:
        """The columns that were played."""
        return self._game.moves()

    @property
    def board(self) -> tuple[tuple[int, ...], ...]:
        """Six rows, the top one first. A cell is 0, or the number of a player."""
        return tuple(map(tuple, self._game.board()))

    @property
    def player(self) -> int | None:
        """Who is to move, or `None` at the end."""
        return self._game.status()[0]

    @property
    def winner(self) -> int | None:
        """Who has won, if anyone has."""
        return self._game.status()[1]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.player is None

    @property
    def actions(self) -> tuple[int, ...]:
        """The columns that can be played."""
        top = () if self.is_over else self.board[0]
        return tuple(column for column, cell in enumerate(top, 1) if cell == 0)

    def play(self, column: int) -> None:
        """Drop a token."""
        self._game.play(str(column))

    def __repr__(self) -> str:
        return f"<Game of Connect Four: {self.moves!r}>"
