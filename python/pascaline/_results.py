"""What every result can do: show itself, and go to pandas or numpy."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from importlib import import_module
from typing import Any

from . import _display, _engine

Number = Fraction | float
"""A figure is a `Fraction` if it is exact, and a `float` if it is not."""


class Page:
    """A report's blocks, which are only written when they are shown or pickled."""

    def __init__(self, source: _engine.View | str) -> None:
        self._source = source

    def __str__(self) -> str:
        if not isinstance(self._source, str):
            self._source = self._source.page()
        return self._source

    def __reduce__(self) -> tuple[type[Page], tuple[str]]:
        return Page, (str(self),)


def columns_of(rows: Sequence[Any]) -> dict[str, list[Any]]:
    """Give the fields of some dataclasses that hold one number or text each."""
    columns = {}
    for name in rows[0].__dataclass_fields__ if rows else ():
        cells = [getattr(row, name) for row in rows]
        present = [cell for cell in cells if cell is not None]
        if present and all(isinstance(cell, (str, int, float, Fraction)) for cell in present):
            columns[name] = [float(it) if isinstance(it, Fraction) else it for it in cells]
    return columns


class Result:
    """An answer. It prints as text, shows as tables and charts in a notebook, and pickles."""

    __slots__ = ()

    def _page(self) -> str:
        return str(vars(self)["_shown"])

    def _columns(self) -> dict[str, list[Any]]:
        return columns_of([self])

    def __str__(self) -> str:
        return _display.text(self._page())

    def _repr_html_(self) -> str:
        return _display.html(self._page())

    def to_pandas(self) -> Any:
        """Return a `pandas.DataFrame`, in which fractions are rounded to floats."""
        return import_module("pandas").DataFrame(self._columns())

    def to_numpy(self) -> Any:
        """Return a `numpy.recarray` with the columns of `to_pandas`."""
        numpy, columns = import_module("numpy"), self._columns()
        if not columns:
            return numpy.recarray(0, dtype=[])
        return numpy.rec.fromarrays(list(columns.values()), names=list(columns))
