"""The containers of ordered keys."""

from collections.abc import (
    Callable,
    ItemsView,
    Iterable,
    Iterator,
    KeysView,
    Mapping,
    MutableMapping,
    Sequence,
    ValuesView,
)
from datetime import date, timedelta
from typing import Any, Generic, NoReturn, SupportsIndex, TypeVar, overload

import numpy as np
from typing_extensions import Self, TypeAlias

from .common import Container, Dense, Floats, IndexArray, Ints

_T = TypeVar("_T")
_K = TypeVar("_K")
_Other = TypeVar("_Other")
_N = TypeVar("_N", int, float)
_X = TypeVar("_X", bound=Point)
Point: TypeAlias = float | date | timedelta | np.number[Any] | np.datetime64
_Time: TypeAlias = date | timedelta | np.datetime64 | np.timedelta64

class SortedList(Dense[_T], Sequence[_T]):
    """Values in the order of themselves or of `key(value)`. Ties stay in the order of arrival.

    It has the calls of sortedcontainers' `SortedList` and `SortedKeyList`. Each costs O(log n),
    plus, with `key`, the values whose keys tie.
    """

    def __init__(
        self, iterable: Iterable[_T] | None = None, key: Callable[[_T], Any] | None = None
    ) -> None: ...
    @property
    def key(self) -> Callable[[_T], Any] | None:
        """The function that gives a value's key, or None."""

    def __contains__(self, value: object, /) -> bool: ...
    def __delitem__(self, index: SupportsIndex | slice, /) -> None: ...
    def __add__(self, other: Iterable[_T], /) -> Self: ...
    def __radd__(self, other: Iterable[_T], /) -> Self: ...
    def __iadd__(self, other: Iterable[_T], /) -> Self: ...
    def __mul__(self, times: SupportsIndex, /) -> Self: ...
    def __rmul__(self, times: SupportsIndex, /) -> Self: ...
    def __imul__(self, times: SupportsIndex, /) -> Self: ...
    def __lt__(self, other: Sequence[_T], /) -> bool: ...
    def __le__(self, other: Sequence[_T], /) -> bool: ...
    def __gt__(self, other: Sequence[_T], /) -> bool: ...
    def __ge__(self, other: Sequence[_T], /) -> bool: ...
    def add(self, value: _T) -> None:
        """Add a value, after those that tie with it. ValueError for NaN."""

    def discard(self, value: _T) -> None:
        """Remove the first value that equals `value`, if there is one."""

    def remove(self, value: _T) -> None:
        """Remove the first value that equals `value`. ValueError if there is none."""

    def update(self, iterable: Iterable[_T]) -> None:
        """Add many values, all or none."""

    def clear(self) -> None:
        """Remove every value."""

    def pop(self, index: SupportsIndex = -1) -> _T:
        """Remove and return the value of a rank, by default the largest. IndexError if none."""

    def count(self, value: _T) -> int:
        """Return how many values equal `value`."""

    def bisect_left(self, value: _T) -> int:
        """Return the rank that `value` would take before those that tie with it."""

    def bisect_right(self, value: _T) -> int:
        """Return the rank that `value` would take after those that tie with it."""

    def bisect(self, value: _T) -> int:
        """Do `bisect_right`."""

    def bisect_key_left(self, key: Any) -> int:
        """Return how many values have a key below `key`."""

    def bisect_key_right(self, key: Any) -> int:
        """Return how many values have a key of at most `key`."""

    def bisect_key(self, key: Any) -> int:
        """Do `bisect_key_right`."""

    def floor(self, value: _T) -> _T | None:
        """Return the last value that is at most `value`, else None."""

    def ceiling(self, value: _T) -> _T | None:
        """Return the first value that is at least `value`, else None."""

    def index(
        self, value: _T, start: SupportsIndex | None = None, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first rank in `start..stop` that holds `value`, or raise ValueError."""

    def irange(
        self,
        minimum: _T | None = None,
        maximum: _T | None = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[_T]:
        """Yield the values from `minimum` to `maximum`; None is no limit."""

    def irange_key(
        self,
        min_key: Any = None,
        max_key: Any = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[_T]:
        """Yield the values whose keys are from `min_key` to `max_key`; None is no limit."""

    def islice(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        reverse: bool = False,
    ) -> Iterator[_T]:
        """Yield the values of a slice."""

    def append(self, value: object) -> NoReturn:
        """Raise NotImplementedError: use `add`."""

    def extend(self, values: object) -> NoReturn:
        """Raise NotImplementedError: use `update`."""

    def insert(self, index: object, value: object) -> NoReturn:
        """Raise NotImplementedError: use `add`."""

    def reverse(self) -> NoReturn:
        """Raise NotImplementedError: use `reversed`."""

class FoldMap(Container, MutableMapping[_K, _T]):
    """A mapping in the order of its keys, with the fold of the values of any range of keys.

    `items` is a mapping or pairs. `op`, `identity` and `native` are as in `SegmentTree`. Each call
    costs O(log n), amortised.
    """

    @overload
    def __init__(
        self,
        items: Mapping[_K, _T],
        op: Callable[[_T, _T], _T],
        *,
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        items: Iterable[tuple[_K, _T]],
        op: Callable[[_T, _T], _T],
        *,
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...
    @property
    def native(self) -> bool:
        """Whether the values are now combined without calling Python functions."""

    def __getitem__(self, key: _K, /) -> _T: ...
    def __setitem__(self, key: _K, value: _T, /) -> None: ...
    def __delitem__(self, key: _K, /) -> None: ...
    def __iter__(self) -> Iterator[_K]: ...
    def __reversed__(self) -> Iterator[_K]: ...
    def keys(self) -> KeysView[_K]:
        """Return a view of the keys, in order."""

    def values(self) -> ValuesView[_T]:
        """Return a view of the values, in the order of their keys."""

    def items(self) -> ItemsView[_K, _T]:
        """Return a view of the pairs of a key and its value, in order."""

    def clear(self) -> None:
        """Remove every key."""

    def fold(self, low: _K | None = None, high: _K | None = None) -> _T:
        """Combine, in key order, the values with `low <= key < high`; None is no limit.

        If there are none it gives `identity`, or ValueError without one.
        """

    def drop(self, low: _K | None = None, high: _K | None = None) -> int:
        """Remove the keys with `low <= key < high`, where None is no limit; return how many."""

    def find(
        self,
        predicate: Callable[[_T], object],
        low: _K | None = None,
        *,
        high: _K | None = None,
        reverse: bool = False,
    ) -> _K | None:
        """Return the first key at which a growing fold satisfies `predicate`, or None. O(log n).

        It grows over `low <= key < high`: from `low`, or with `reverse` leftwards from `high`,
        still combined in key order. Once true, the predicate must stay true.
        """

    def items_between(
        self, low: _K | None = None, high: _K | None = None, reverse: bool = False
    ) -> Iterator[tuple[_K, _T]]:
        """Yield `(key, value)` for `low <= key < high`; None is no limit. O(log n) to start."""

    def irange(
        self,
        minimum: _K | None = None,
        maximum: _K | None = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[_K]:
        """Yield the keys from `minimum` to `maximum`; None is no limit."""

    def floor(self, key: _K) -> _K | None:
        """Return the largest key that is at most `key`, else None."""

    def ceiling(self, key: _K) -> _K | None:
        """Return the smallest key that is at least `key`, else None."""

    def bisect_left(self, key: _K) -> int:
        """Return how many keys are below `key`."""

    def bisect_right(self, key: _K) -> int:
        """Return how many keys are at most `key`."""

    def peekitem(self, index: SupportsIndex = -1) -> tuple[_K, _T]:
        """Return the key of a rank, by default the largest, and its value. IndexError if none."""

    def popitem(self, index: SupportsIndex = -1) -> tuple[_K, _T]:
        """Do `peekitem`, and remove that key. KeyError if the map is empty."""

class RangeMap(Container, Generic[_N]):
    """A number at every point of a line of integers, floats, dates, datetimes or timedeltas.

    `dtype` is `int` or `float`, by default that of `default`. A float value is the exact sum of
    what was assigned and added there, rounded once. Calls cost O(log n), where n, the `len`, is the
    number of points at which the value changes. As an end of a range, None is no limit.
    """

    @overload
    def __init__(
        self: RangeMap[int], default: int = 0, *, dtype: type[int] | None = None
    ) -> None: ...
    @overload
    def __init__(
        self: RangeMap[float], default: float = 0, *, dtype: type[float] | None = None
    ) -> None: ...
    @property
    def default(self) -> _N:
        """The value wherever nothing was added or assigned."""

    @property
    def dtype(self) -> type[_N]:
        """The type of the values: `int` or `float`."""

    def __getitem__(self, point: Point, /) -> _N: ...
    def add(self, start: Point | None, stop: Point | None, amount: _N) -> None:
        """Add to every value of a range. O(log n). OverflowError if one would not fit its type."""

    def assign(self, start: Point | None, stop: Point | None, value: _N) -> None:
        """Set every value of a range. O(log n), amortised."""

    @overload
    def integral(self, start: int, stop: int | None = None) -> _N:
        """Return the sum of value times length over a range. O(log n), amortised.

        It is exact for integers, rounded once for floats, and a timedelta over times. A range
        without a limit must have the value 0 towards that end, or it is a ValueError.
        """

    @overload
    def integral(self, start: float, stop: float | None = None) -> float:
        """Return the sum of value times length over a range. O(log n), amortised.

        It is exact for integers, rounded once for floats, and a timedelta over times. A range
        without a limit must have the value 0 towards that end, or it is a ValueError.
        """

    @overload
    def integral(self, start: _Time, stop: _Time | None = None) -> timedelta:
        """Return the sum of value times length over a range. O(log n), amortised.

        It is exact for integers, rounded once for floats, and a timedelta over times. A range
        without a limit must have the value 0 towards that end, or it is a ValueError.
        """

    @overload
    def integral(self, start: None = None, stop: Point | None = None) -> Any:
        """Return the sum of value times length over a range. O(log n), amortised.

        It is exact for integers, rounded once for floats, and a timedelta over times. A range
        without a limit must have the value 0 towards that end, or it is a ValueError.
        """

    def find_gap(
        self,
        length: float | timedelta | np.timedelta64,
        at_most: float,
        start: _X | None = None,
        stop: _X | None = None,
    ) -> _X | None:
        """Return the first `x >= start` with `max(x, x + length) <= at_most`, else None.

        With `stop`, `x + length` must not pass it. O(log n) for each stretch that is too short.
        """

    def items(
        self, start: Point | None = None, stop: Point | None = None
    ) -> Iterator[tuple[Any, Any, _N]]:
        """Yield `(start, stop, value)` for each longest constant piece that is not the default.

        The pieces are cut to the range. O(1) each, after O(log n). A change in between raises
        RuntimeError.
        """

    def add_many(
        self,
        starts: Iterable[Point],
        stops: Iterable[Point],
        amounts: Iterable[_N] | IndexArray | _N,
    ) -> None:
        """Add to many ranges in turn, all or none. O(log n) each. One amount serves for all."""

    def min(self, start: Point | None = None, stop: Point | None = None) -> _N:
        """Return the smallest value of a range. O(log n). ValueError if it is empty."""

    def max(self, start: Point | None = None, stop: Point | None = None) -> _N:
        """Return the largest value of a range. O(log n). ValueError if it is empty."""

    def find_at_least(
        self,
        value: float,
        start: _X | None = None,
        stop: _X | None = None,
        *,
        reverse: bool = False,
    ) -> _X | None:
        """Return the first coordinate of a range whose value is >= `value`, else None. O(log n).

        With `reverse`, return the end of the last such stretch.
        """

    def find_at_most(
        self,
        value: float,
        start: _X | None = None,
        stop: _X | None = None,
        *,
        reverse: bool = False,
    ) -> _X | None:
        """Return the first coordinate of a range whose value is <= `value`, else None. O(log n).

        With `reverse`, return the end of the last such stretch.
        """

    @overload
    def get_many(self: RangeMap[int], xs: IndexArray) -> Ints:
        """Return the value at each point: an array for an array, else a list. O(log n) each."""

    @overload
    def get_many(self: RangeMap[float], xs: IndexArray) -> Floats:
        """Return the value at each point: an array for an array, else a list. O(log n) each."""

    @overload
    def get_many(self, xs: Iterable[Point]) -> list[_N]:
        """Return the value at each point: an array for an array, else a list. O(log n) each."""

    @overload
    def min_many(self: RangeMap[int], starts: IndexArray, stops: IndexArray) -> Ints:
        """Return the minimum of each range: an array for arrays, else a list. O(log n) each."""

    @overload
    def min_many(self: RangeMap[float], starts: IndexArray, stops: IndexArray) -> Floats:
        """Return the minimum of each range: an array for arrays, else a list. O(log n) each."""

    @overload
    def min_many(self, starts: Iterable[Point], stops: Iterable[Point]) -> list[_N]:
        """Return the minimum of each range: an array for arrays, else a list. O(log n) each."""

    @overload
    def max_many(self: RangeMap[int], starts: IndexArray, stops: IndexArray) -> Ints:
        """Return the maximum of each range: an array for arrays, else a list. O(log n) each."""

    @overload
    def max_many(self: RangeMap[float], starts: IndexArray, stops: IndexArray) -> Floats:
        """Return the maximum of each range: an array for arrays, else a list. O(log n) each."""

    @overload
    def max_many(self, starts: Iterable[Point], stops: Iterable[Point]) -> list[_N]:
        """Return the maximum of each range: an array for arrays, else a list. O(log n) each."""
