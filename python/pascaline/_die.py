"""A die as a value."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from typing import Any, SupportsIndex, TypeAlias

from . import _engine, _errors
from ._results import Number, Result

Outcome: TypeAlias = int | str | tuple[int | str, ...]
"""What a die can give: a whole number, a label, or a tuple of those."""

_LOWEST, _HIGHEST = -(2**63), 2**63 - 1
_PICKLE_VERSION = 1


def unwrapped(result: object) -> object:
    return result._law if isinstance(result, Die) else result


def as_die(value: object) -> Die:
    """A plain result is a die that always gives it."""
    return value if isinstance(value, Die) else Die._of(_engine.mixture([1], [value]))


def _restored(version: int, state: Any) -> Die:
    if version != _PICKLE_VERSION:
        raise ValueError("this die was pickled by a later release of Pascaline")
    return Die._of(_engine.Law.restore(state))


def _bounded(value: float) -> float:
    return min(max(value, _LOWEST - 1), _HIGHEST + 1)


def _power(base: int, exponent: int) -> object:
    # Past 64, a higher exponent of the same parity gives the same 0, 1, -1 or overflow.
    return base ** min(exponent, 64 + exponent % 2) if base or exponent >= 0 else as_die(1) // 0


class Die(Result):
    """The chances of a roll. `odds` and `d` make one.

    It maps each result to its chance, so `die[7]` and `dict(die)` work. Operators give new dice,
    and each use of a die in them is a roll of its own: `die + die` is two dice, as is `2 @ die`.
    A comparison gives a die of 0 and 1, whose `chance` is that of a yes.
    """

    __slots__ = ("_law",)
    _law: _engine.Law
    # This makes numpy's integers leave their operators to a die.
    __array_ufunc__ = None

    def __init__(self) -> None:
        raise TypeError("a die is made by pascaline.d or pascaline.odds")

    @staticmethod
    def _of(law: _engine.Law) -> Die:
        die = object.__new__(Die)
        die._law = law
        return die

    @property
    def name(self) -> str:
        """The roll as it was written, or its name. It is empty for a die that was computed."""
        return self._law.name

    @property
    def is_exact(self) -> bool:
        """Whether every chance is exact. If not, those that may be off are floats."""
        return self._law.is_exact

    @property
    def error_bound(self) -> float:
        """No chance is off by more than this."""
        return self._law.error_bound

    @property
    def denominator(self) -> int | None:
        """A denominator that all its chances share. It is `None` unless they are exact."""
        return self._law.denominator()

    @property
    def mean(self) -> Number:
        """The expected value."""
        return self._law.mean()

    @property
    def variance(self) -> Number:
        """The mean of the squared distance from the mean."""
        return self._law.variance()

    @property
    def std_dev(self) -> float:
        """The square root of the variance."""
        return math.sqrt(self.variance)

    @property
    def median(self) -> int:
        """The lowest result whose `at_most` reaches one half."""
        return self._law.median()

    @property
    def modes(self) -> tuple[int, ...]:
        """The likeliest results."""
        return tuple(self._law.modes())

    @property
    def min(self) -> int | None:
        """No result is lower. It is `None` if no such bound is known."""
        return self._law.ends()[0]

    @property
    def max(self) -> int | None:
        """No result is higher. It is `None` if no such bound is known."""
        return self._law.ends()[1]

    @property
    def chance(self) -> Number:
        """The chance of a yes, for a question such as `die >= 15`."""
        return self._law.chance_of_yes()

    @property
    def condition(self) -> Number | None:
        """The chance of the condition, for a roll that ends with `given`."""
        return self._law.condition()

    def _between(self, low: int, high: int) -> Number:
        if low > _HIGHEST or high < _LOWEST:
            return self._law.between(1, 0)
        return self._law.between(max(low, _LOWEST), min(high, _HIGHEST))

    def at_least(self, value: float) -> Number:
        """Return the chance of this value or more."""
        return self._between(math.ceil(_bounded(value)), _HIGHEST)

    def at_most(self, value: float) -> Number:
        """Return the chance of this value or less."""
        return self._between(_LOWEST, math.floor(_bounded(value)))

    def __getitem__(self, result: Outcome) -> Number:
        return self._law.chance(result)

    def __contains__(self, result: Outcome) -> bool:
        return self[result] > 0

    def __iter__(self) -> Iterator[Any]:
        return iter(self._law.results())

    def __reversed__(self) -> Iterator[Any]:
        return iter(self._law.results()[::-1])

    def __array__(self, dtype: object = None, copy: object = None) -> Any:
        # Without this, numpy would take the results and silently leave their chances.
        return self.to_numpy()

    def __len__(self) -> int:
        return len(self._law)

    def keys(self) -> list[Any]:
        """Return the possible results."""
        return self._law.results()

    def values(self) -> list[Number]:
        """Return their chances."""
        return [self[result] for result in self]

    def items(self) -> list[tuple[Any, Number]]:
        """Return each result with its chance."""
        return [(result, self[result]) for result in self]

    def map(self, rule: Callable[[Any], Die | Outcome]) -> Die:
        """Roll this die once, and give what `rule` makes of its result, which may be a die."""
        return Die._of(_engine.mapped(self._law, [unwrapped(rule(result)) for result in self]))

    def keep_highest(self, kept: int, *, of: int) -> Die:
        """Roll so many `of` this die, and add up the highest."""
        return Die._of(self._law.keep(True, kept, of))

    def keep_lowest(self, kept: int, *, of: int) -> Die:
        """Roll so many `of` this die, and add up the lowest."""
        return Die._of(self._law.keep(False, kept, of))

    def _apply(self, sign: str, other: object) -> Die:
        return Die._of(self._law.apply(sign, as_die(other)._law))

    def _pairwise(self, other: object, rule: Callable[[Any, Any], Any]) -> Die:
        second = as_die(other)
        return self.map(lambda left: second.map(lambda right: rule(left, right)))

    def _equality(self, sign: str, other: object, test: Callable[[Any, Any], Any]) -> Die:
        second = as_die(other)
        if isinstance(other, str) and (warning := self._law.warning_of_label(other)):
            _errors.warn([warning])
        if self._law.gives_numbers and second._law.gives_numbers:
            return self._apply(sign, second)
        # The result is 0 or 1 even if a die was cut short, which a rule alone cannot tell.
        return self._pairwise(second, test)._apply("!=", 0)

    def __add__(self, other: Die | SupportsIndex) -> Die:
        return self._apply("+", other)

    def __radd__(self, other: SupportsIndex) -> Die:
        return as_die(other) + self

    def __sub__(self, other: Die | SupportsIndex) -> Die:
        return self._apply("-", other)

    def __rsub__(self, other: SupportsIndex) -> Die:
        return as_die(other) - self

    def __mul__(self, other: Die | SupportsIndex) -> Die:
        return self._apply("*", other)

    def __rmul__(self, other: SupportsIndex) -> Die:
        return as_die(other) * self

    def __floordiv__(self, other: Die | SupportsIndex) -> Die:
        return self._apply("//", other)

    def __rfloordiv__(self, other: SupportsIndex) -> Die:
        return as_die(other) // self

    def __mod__(self, other: Die | SupportsIndex) -> Die:
        # Dividing first refuses labels, and a divisor that can be 0.
        self._apply("//", other)
        return self._pairwise(other, operator.mod)

    def __rmod__(self, other: SupportsIndex) -> Die:
        return as_die(other) % self

    def __pow__(self, other: Die | SupportsIndex) -> Die:
        # Adding 0 refuses labels.
        return (self + 0)._pairwise(as_die(other) + 0, _power)

    def __rpow__(self, other: SupportsIndex) -> Die:
        return as_die(other) ** self

    def __matmul__(self, other: Die | SupportsIndex) -> Die:
        return Die._of(as_die(other)._law.sum_of(self._law))

    def __rmatmul__(self, other: SupportsIndex) -> Die:
        return as_die(other) @ self

    def __neg__(self) -> Die:
        return 0 - self

    def __pos__(self) -> Die:
        return self

    def __abs__(self) -> Die:
        return Die._of(self._law.absolute())

    def __eq__(self, other: object) -> Die:  # type: ignore[override]
        return self._equality("==", other, operator.eq)

    def __ne__(self, other: object) -> Die:  # type: ignore[override]
        return self._equality("!=", other, operator.ne)

    def __lt__(self, other: Die | SupportsIndex) -> Die:
        return self._apply("<", other)

    def __le__(self, other: Die | SupportsIndex) -> Die:
        return self._apply("<=", other)

    def __gt__(self, other: Die | SupportsIndex) -> Die:
        return self._apply(">", other)

    def __ge__(self, other: Die | SupportsIndex) -> Die:
        return self._apply(">=", other)

    def __and__(self, other: Die | SupportsIndex) -> Die:
        return (self != 0)._apply("min", as_die(other) != 0)

    def __rand__(self, other: SupportsIndex) -> Die:
        return self & other

    def __or__(self, other: Die | SupportsIndex) -> Die:
        return (self != 0)._apply("max", as_die(other) != 0)

    def __ror__(self, other: SupportsIndex) -> Die:
        return self | other

    def __invert__(self) -> Die:
        return self._apply("==", 0)

    def __bool__(self) -> bool:
        return bool(self._law)

    __hash__ = object.__hash__

    def __reduce__(self) -> tuple[Callable[[int, Any], Die], tuple[int, Any]]:
        return _restored, (_PICKLE_VERSION, self._law.state())

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        plural = "" if len(self) == 1 else "s"
        return (
            f"<Die{name} with {len(self)} result{plural}{'' if self.is_exact else ', not exact'}>"
        )

    def _page(self) -> str:
        return _engine.page_of([self._law])

    def _columns(self) -> dict[str, list[Any]]:
        results = self.keys()
        columns = {"value": results}
        if results and isinstance(results[0], tuple):
            parts = enumerate(zip(*results, strict=True), 1)
            columns = {f"part_{number}": list(part) for number, part in parts}
        return {**columns, "probability": self._law.probabilities()}
