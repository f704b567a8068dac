"""A result that is a sequence of rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, overload

from ._results import Result, columns_of

Row = TypeVar("Row", covariant=True)


@dataclass(frozen=True)
class Table(Result, Sequence[Row]):
    """An answer that is a sequence of rows."""

    _rows: tuple[Row, ...]

    @overload
    def __getitem__(self, index: int) -> Row: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...

    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self._rows[index]

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def _columns(self) -> dict[str, list[Any]]:
        return columns_of(self._rows)
