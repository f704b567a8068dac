"""What is raised for bad input, and what is warned of for doubtful input."""

from __future__ import annotations

import json
import sys
import warnings
from collections.abc import Iterable


class Error(ValueError):
    """A question that was refused, in the language that `configure` has set."""

    message: str
    """The cause."""
    hints: tuple[str, ...] = ()
    """What to try instead."""
    details: tuple[str, ...] = ()
    """How the fault was reached, such as the calls that were under way."""
    line: int | None = None
    """The line of the fault, from 1, if it has a place in a text."""
    column: int | None = None
    """Its column, in characters from 1."""
    excerpt: tuple[str, str, str] | None = None
    """The text before, at and after the fault."""
    is_over_limit: bool = False
    """Whether the input is sound, and more work or memory would do."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        lines = [self.message]
        if self.excerpt:
            before, fault, after = self.excerpt
            margin = f"{self.line} | "
            lines.append(margin + before + fault + after)
            lines.append(" " * len(margin + before) + "^" * max(len(fault), 1))
        return "\n  ".join([*lines, *self.details, *self.hints])


class InputWarning(UserWarning):
    """The input was read, but perhaps not as it was meant."""


def from_json(text: str) -> Error:
    """Build the error that the engine describes."""
    note = json.loads(text)
    error = Error(note["message"])
    error.hints = tuple(note["hints"])
    error.details = tuple(note["details"])
    error.is_over_limit = note["code"] == "budget"
    if "line" in note:
        error.line = note["line"]
        error.column = note["column"]
        error.excerpt = tuple(note["excerpt"])
    return error


def warn(sentences: Iterable[str]) -> None:
    """Give each warning at the nearest line that is outside this package."""
    level = 1
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    for sentence in sentences:
        warnings.warn(sentence, InputWarning, stacklevel=level)
