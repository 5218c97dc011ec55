"""The containers of integers and of weights."""

from collections.abc import Iterable, Iterator
from random import Random
from types import ModuleType
from typing import Any, Protocol, SupportsFloat, SupportsIndex, TypeVar, overload

import numpy as np

from .common import Dense, FloatArray, Floats, IndexArray, Indices, IntArray, Ints

_Weight = TypeVar("_Weight", int, float)

class _Generator(Protocol):
    @property
    def bit_generator(self) -> object: ...

class _RandomState(Protocol):
    @property
    def random_sample(self) -> object: ...

class _IntArray(Dense[int]):
    def __init__(self, values: Indices) -> None: ...
    def __setitem__(self, index: SupportsIndex, value: SupportsIndex, /) -> None: ...
    def swap(self, i: SupportsIndex, j: SupportsIndex) -> None:
        """Exchange two elements. Negative indices count from the end."""

    def add(self, start: SupportsIndex, stop: SupportsIndex, amount: SupportsIndex) -> None:
        """Add `amount` to a range. OverflowError if an element would leave 64 bits."""

    def min(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the smallest element of a range. ValueError if it is empty."""

    def max(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the largest element of a range. ValueError if it is empty."""

    def argmin(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the leftmost index of a range's minimum. ValueError if it is empty."""

    def argmax(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the leftmost index of a range's maximum. ValueError if it is empty."""

    def sum(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the exact sum of a range, 0 if it is empty."""

    @overload
    def get_many(self, indices: IndexArray) -> Ints:
        """Return the element at each index: an array for an array, else a list. O(log n) each."""

    @overload
    def get_many(self, indices: Indices) -> list[int]:
        """Return the element at each index: an array for an array, else a list. O(log n) each."""

    @overload
    def min_many(self, starts: IndexArray, stops: Indices) -> Ints:
        """Return the minimum of each range: an array for arrays, else a list."""

    @overload
    def min_many(self, starts: Indices, stops: IndexArray) -> Ints:
        """Return the minimum of each range: an array for arrays, else a list."""

    @overload
    def min_many(self, starts: Indices, stops: Indices) -> list[int]:
        """Return the minimum of each range: an array for arrays, else a list."""

    @overload
    def max_many(self, starts: IndexArray, stops: Indices) -> Ints:
        """Return the maximum of each range: an array for arrays, else a list."""

    @overload
    def max_many(self, starts: Indices, stops: IndexArray) -> Ints:
        """Return the maximum of each range: an array for arrays, else a list."""

    @overload
    def max_many(self, starts: Indices, stops: Indices) -> list[int]:
        """Return the maximum of each range: an array for arrays, else a list."""

    @overload
    def sum_many(self, starts: IndexArray, stops: Indices) -> Ints:
        """Return the sum of each range: an array for arrays, else a list.

        OverflowError if a sum does not fit an int64 array; a list holds any sum.
        """

    @overload
    def sum_many(self, starts: Indices, stops: IndexArray) -> Ints:
        """Return the sum of each range: an array for arrays, else a list.

        OverflowError if a sum does not fit an int64 array; a list holds any sum.
        """

    @overload
    def sum_many(self, starts: Indices, stops: Indices) -> list[int]:
        """Return the sum of each range: an array for arrays, else a list.

        OverflowError if a sum does not fit an int64 array; a list holds any sum.
        """

class RampArray(_IntArray):
    """64-bit integers under arithmetic progressions, with range minimum, maximum and sum.

    Updates and queries cost O(log^2 n), amortised, for any mix of signs.
    """

    def add_ramp(
        self, start: SupportsIndex, stop: SupportsIndex, first: SupportsIndex, step: SupportsIndex
    ) -> None:
        """Add `first + j * step` to element `start + j`, throughout a range. O(log^2 n).

        OverflowError if an element would leave 64 bits.
        """

class RangeArray(_IntArray):
    """64-bit integers under range add, assign and clamp, with range minimum, maximum and sum.

    Updates and queries cost O(log n), and `clamp` O(log^2 n) amortised. The first `sum` and the
    first `clamp` each add one O(n) pass.
    """

    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: SupportsIndex) -> None:
        """Set every element of a range to `value`. O(log n)."""

    def clamp(
        self,
        start: SupportsIndex,
        stop: SupportsIndex,
        low: SupportsIndex | None = None,
        high: SupportsIndex | None = None,
    ) -> None:
        """Limit each element of a range to `low..high`; None is no limit. O(log^2 n) amortised.

        ValueError if `low > high`.
        """

    def find_at_least(
        self,
        value: SupportsIndex,
        start: SupportsIndex | None = 0,
        stop: SupportsIndex | None = None,
    ) -> int | None:
        """Return the first index of a range whose element is >= `value`, else None. O(log n)."""

    def find_at_most(
        self,
        value: SupportsIndex,
        start: SupportsIndex | None = 0,
        stop: SupportsIndex | None = None,
    ) -> int | None:
        """Return the first index of a range whose element is <= `value`, else None. O(log n)."""

    def add_many(self, starts: Indices, stops: Indices, amounts: Indices | SupportsIndex) -> None:
        """Do each `add` in turn. If one would raise, none is done. One amount serves for all."""

class SortedMultiset(Dense[int]):
    """64-bit integers in sorted order, with repeats, ranks, sums and a shift of all members.

    Costs are amortised. `s[k]` is the member of rank `k`, at O(log n).
    """

    def __init__(self, values: Indices = ()) -> None: ...
    def __contains__(self, value: SupportsFloat | SupportsIndex, /) -> bool: ...
    def __delitem__(self, index: SupportsIndex | slice, /) -> None: ...
    def add(self, value: SupportsIndex) -> None:
        """Add one copy of `value`. O(log n). OverflowError if it does not fit 64 bits."""

    def update(self, values: Indices) -> None:
        """Add many values, all or none. The next query by order sorts them in."""

    def pop(self, index: SupportsIndex = -1) -> int:
        """Remove and return the member of a given rank, by default the largest. O(log n)."""

    def clear(self) -> None:
        """Remove every member."""

    def remove(self, value: SupportsFloat | SupportsIndex) -> None:
        """Remove one copy of `value`. O(log n). ValueError if there is none."""

    def discard(self, value: SupportsFloat | SupportsIndex) -> None:
        """Remove one copy of `value`, if there is one. O(log n)."""

    def count(self, value: SupportsFloat | SupportsIndex) -> int:
        """Return the number of copies of `value`. O(log n)."""

    def bisect_left(self, value: SupportsFloat | SupportsIndex) -> int:
        """Return the number of members below `value`, which is any real number. O(log n)."""

    def bisect_right(self, value: SupportsFloat | SupportsIndex) -> int:
        """Return the number of members that are at most `value`. O(log n)."""

    def floor(self, value: SupportsFloat | SupportsIndex) -> int | None:
        """Return the largest member <= `value`, else None. O(log n)."""

    def ceiling(self, value: SupportsFloat | SupportsIndex) -> int | None:
        """Return the smallest member >= `value`, else None. O(log n)."""

    def irange(
        self,
        minimum: SupportsFloat | None = None,
        maximum: SupportsFloat | None = None,
        inclusive: tuple[bool, bool] = (True, True),
        reverse: bool = False,
    ) -> Iterator[int]:
        """Yield the members from `minimum` to `maximum`; None is no limit. O(log n) to start."""

    def sum(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> int:
        """Return the sum of the members of ranks `start..stop`, by default all. O(log n)."""

    def shift(self, amount: SupportsIndex) -> None:
        """Add `amount` to every member. O(1). OverflowError if one would leave 64 bits."""

    def distance_to(self, point: SupportsIndex) -> int:
        """Return the sum of `abs(member - point)`. O(log n)."""

    def distance_to_multiples(self, k: SupportsIndex) -> int:
        """Return the sum of each member's distance to the nearest multiple of `k` >= 1.

        O(min(n, (1 + spread / k) log n)), where the spread is the largest minus the smallest.
        """

class SumTree(Dense[_Weight]):
    """Weights with point updates, range sums and weighted choice.

    `dtype` is `int` or `float`; by default `float` if any value is one. Integer weights have 64
    bits and exact sums. Float weights must be finite, and their sums never drift.
    """

    @overload
    def __init__(self, values: Iterable[Any], *, dtype: type[_Weight]) -> None: ...
    @overload
    def __init__(self: SumTree[int], values: Iterable[Any], *, dtype: type[np.int64]) -> None: ...
    @overload
    def __init__(self: SumTree[float], values: FloatArray, *, dtype: None = None) -> None: ...
    @overload
    def __init__(self: SumTree[int], values: IntArray, *, dtype: None = None) -> None: ...
    @overload
    def __init__(self, values: Iterable[_Weight], *, dtype: None = None) -> None: ...
    @property
    def dtype(self) -> type[_Weight]:
        """The type of the weights: `int` or `float`."""

    def __setitem__(self, index: SupportsIndex, weight: _Weight | SupportsIndex, /) -> None: ...
    def add(self, index: SupportsIndex, amount: _Weight | SupportsIndex) -> None:
        """Add to one weight. O(log n). OverflowError if the result does not fit."""

    def append(self, weight: _Weight | SupportsIndex) -> None:
        """Add a weight at the end. O(log n), amortised."""

    def extend(self, weights: Iterable[_Weight] | IndexArray) -> None:
        """Append each weight, all or none."""

    def sum(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _Weight:
        """Return the sum of a range, by default of all weights. O(log n)."""

    def min(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _Weight:
        """Return the smallest weight of a range. O(log n), after O(n) for the first call.

        ValueError if the range is empty.
        """

    def max(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _Weight:
        """Return the largest weight of a range, as `min` returns the smallest."""

    def search(self, mass: _Weight | SupportsIndex) -> int:
        """Return the smallest `i` with `sum(0, i + 1) > mass`, never a zero weight. O(log n).

        ValueError unless 0 <= mass < sum() and no weight is negative.
        """

    @overload
    def sample(
        self,
        count: SupportsIndex,
        rng: _Generator | _RandomState,
        *,
        replace: bool = True,
        stratified: bool = False,
    ) -> Ints:
        """Draw `count` indices by weight. O(log n) each.

        `rng` is a `random.Random` (by default the `random` module's own), or a NumPy `Generator`,
        which gives an array. With `replace=False` the indices are distinct. With `stratified`,
        one comes from each of `count` equal parts of the total, in order.

        ValueError if a weight is negative or too few are positive.
        """

    @overload
    def sample(
        self,
        count: SupportsIndex,
        rng: Random | ModuleType | None = None,
        *,
        replace: bool = True,
        stratified: bool = False,
    ) -> list[int]:
        """Draw `count` indices by weight. O(log n) each.

        `rng` is a `random.Random` (by default the `random` module's own), or a NumPy `Generator`,
        which gives an array. With `replace=False` the indices are distinct. With `stratified`,
        one comes from each of `count` equal parts of the total, in order.

        ValueError if a weight is negative or too few are positive.
        """

    def set_many(self, indices: Indices, weights: Iterable[_Weight] | IndexArray | _Weight) -> None:
        """Replace many weights, all or none. With a repeated index the last weight wins.

        A single number is used for every index.
        """

    @overload
    def get_many(self: SumTree[int], indices: IndexArray) -> Ints:
        """Return the weight at each index: an array for an array, else a list."""

    @overload
    def get_many(self: SumTree[float], indices: IndexArray) -> Floats:
        """Return the weight at each index: an array for an array, else a list."""

    @overload
    def get_many(self, indices: Indices) -> list[_Weight]:
        """Return the weight at each index: an array for an array, else a list."""

    @overload
    def sum_many(self: SumTree[int], starts: IndexArray, stops: Indices) -> Ints:
        """Return the sum of each range: an array for arrays, else a list."""

    @overload
    def sum_many(self: SumTree[int], starts: Indices, stops: IndexArray) -> Ints:
        """Return the sum of each range: an array for arrays, else a list."""

    @overload
    def sum_many(self: SumTree[float], starts: IndexArray, stops: Indices) -> Floats:
        """Return the sum of each range: an array for arrays, else a list."""

    @overload
    def sum_many(self: SumTree[float], starts: Indices, stops: IndexArray) -> Floats:
        """Return the sum of each range: an array for arrays, else a list."""

    @overload
    def sum_many(self, starts: Indices, stops: Indices) -> list[_Weight]:
        """Return the sum of each range: an array for arrays, else a list."""

    @overload
    def search_many(self, masses: IndexArray) -> Ints:
        """Return `search` of each mass: an array for an array, else a list."""

    @overload
    def search_many(self, masses: Iterable[_Weight]) -> list[int]:
        """Return `search` of each mass: an array for an array, else a list."""
