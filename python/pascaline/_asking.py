"""Sends Python's values to the engine as keys, and builds results from its JSON."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _engine, _errors
from ._results import Page

Built = TypeVar("Built")
Document = dict[str, Any]


def _written(value: object) -> str:
    if isinstance(value, range) and value.step == 1 and value:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)


def _key(value: object) -> object:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Mapping):
        return [f"{name}={_written(item)}" for name, item in value.items()]
    if isinstance(value, list):
        return [_written(item) for item in value]
    return _written(value)


def joined(values: str | int | Iterable[object] | None, sign: str = "") -> str | None:
    """Write dice, moves or boxes as one text, however they were given."""
    if isinstance(values, Mapping):
        return sign.join(f"{name}={value}" for name, value in values.items())
    if isinstance(values, Iterable) and not isinstance(values, str):
        return sign.join(map(str, values))
    return None if values is None else str(values)


def read_file(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    """Read just enough of a file for the engine to refuse one that is too large."""
    with open(path, "rb") as file:
        return file.read(most_bytes + 1)


def text(roll: object) -> str:
    """Refuse a die or a list where the text of a roll is needed."""
    if not isinstance(roll, str):
        raise TypeError(f"a text such as '2d6' is needed, not {type(roll).__name__}")
    return roll


def keys_of(keys: Mapping[str, object]) -> str:
    """A list stays a list. A name loses the underscore that kept it from being a keyword."""
    return json.dumps({name.removesuffix("_"): _key(value) for name, value in keys.items()})


def view(
    command: str,
    keys: Mapping[str, object],
    engine: _engine.Engine | None = None,
    usual_work: int = 0,
) -> _engine.View:
    return _engine.ask(command, keys_of(keys), engine, usual_work)


def laws(answer: _engine.View) -> list[_engine.Law]:
    """Give the dice of an answer, and pass its warnings on."""
    _errors.warn(answer.warnings())
    return answer.laws()


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _read_object(fields: Document) -> object:
    if fields.keys() == {"exact", "approx"}:
        exact = fields["exact"]
        return float(fields["approx"]) if exact is None else _engine.fraction(exact)
    return {name: _frozen(value) for name, value in fields.items()}


def document(answer: _engine.View) -> Document:
    """Read an answer, with its figures as numbers and its lists as tuples. Pass its warnings on."""
    fields: Document = json.loads(answer.json(), object_hook=_read_object)
    _errors.warn(fields["warnings"])
    return fields


def built(kind: type[Built], fields: Document, **others: object) -> Built:
    """Build a dataclass from the fields that it has. One that is missing is `None`."""
    dataclass: Any = kind
    names = dataclass.__dataclass_fields__
    return kind(**{name: others.get(name, fields.get(name)) for name in names})


def rows(kind: type[Built], items: Iterable[Document] | None) -> tuple[Built, ...]:
    return tuple(built(kind, item) for item in items or ())


def result(kind: type[Built], answer: _engine.View, fields: Document, **others: object) -> Built:
    """Build a result, which shows itself as the engine words this answer."""
    made = built(kind, fields, **others)
    vars(made)["_shown"] = Page(answer)
    return made
