"""The containers over the user's own operation."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, SupportsIndex, overload

from numpy.typing import NDArray
from typing_extensions import Self, TypeVar

from .common import Dense, FloatArray, Floats, IndexArray, Indices, IntArray, Ints

_T = TypeVar("_T")
_Change = TypeVar("_Change", default=Any)

class _Folding(Dense[_T]):
    @property
    def native(self) -> bool:
        """Whether the container now runs without calling Python functions."""

class _Tree(_Folding[_T]):
    def __setitem__(self, index: SupportsIndex, value: _T, /) -> None: ...
    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _T:
        """Combine a range, by default everything, from left to right. O(log n).

        An empty range gives `identity`, or ValueError if there is none.
        """

    def max_right(self, start: SupportsIndex, predicate: Callable[[_T], object]) -> int:
        """Return the largest `stop` for which `predicate(fold(start, stop))` holds. O(log n).

        Once false, the predicate must stay false as the range grows. It never sees an empty range,
        and if it rejects the first value the result is `start`.
        """

    def min_left(self, stop: SupportsIndex, predicate: Callable[[_T], object]) -> int:
        """Return the smallest `start` for which `predicate(fold(start, stop))` holds. O(log n).

        The mirror of `max_right`.
        """

    def set_many(self, indices: Indices, values: Iterable[_T] | _T) -> None:
        """Replace many values, all or none. With a repeated index the last value wins.

        A single number is used for every index.
        """

    @overload
    def get_many(self: _Tree[int], indices: IndexArray) -> Ints:
        """Return the value at each index: an array for an array, else a list."""

    @overload
    def get_many(self: _Tree[float], indices: IndexArray) -> Floats:
        """Return the value at each index: an array for an array, else a list."""

    @overload
    def get_many(self, indices: IndexArray) -> NDArray[Any]:
        """Return the value at each index: an array for an array, else a list."""

    @overload
    def get_many(self, indices: Indices) -> list[_T]:
        """Return the value at each index: an array for an array, else a list."""

    @overload
    def fold_many(self: _Tree[int], starts: IndexArray, stops: Indices) -> Ints:
        """Return the fold of each range: an array for arrays, else a list."""

    @overload
    def fold_many(self: _Tree[int], starts: Indices, stops: IndexArray) -> Ints:
        """Return the fold of each range: an array for arrays, else a list."""

    @overload
    def fold_many(self: _Tree[float], starts: IndexArray, stops: Indices) -> Floats:
        """Return the fold of each range: an array for arrays, else a list."""

    @overload
    def fold_many(self: _Tree[float], starts: Indices, stops: IndexArray) -> Floats:
        """Return the fold of each range: an array for arrays, else a list."""

    @overload
    def fold_many(self, starts: IndexArray, stops: Indices) -> NDArray[Any]:
        """Return the fold of each range: an array for arrays, else a list."""

    @overload
    def fold_many(self, starts: Indices, stops: IndexArray) -> NDArray[Any]:
        """Return the fold of each range: an array for arrays, else a list."""

    @overload
    def fold_many(self, starts: Indices, stops: Indices) -> list[_T]:
        """Return the fold of each range: an array for arrays, else a list."""

class SegmentTree(_Tree[_T]):
    """Values with point updates and the fold of any range under an associative `op`.

    `op(left, right)` need not commute. `identity` is the fold of an empty range.

    A plain function over numbers and tuples is translated to run natively once that pays. With
    `native=True` it is at once, or ValueError says why not; with False it is always called.
    """

    @overload
    def __init__(
        self: SegmentTree[float],
        values: FloatArray,
        op: Callable[[float, float], float],
        *,
        identity: float = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self: SegmentTree[int],
        values: IntArray,
        op: Callable[[int, int], int],
        *,
        identity: int = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        values: Iterable[_T],
        op: Callable[[_T, _T], _T],
        *,
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...

class LazySegmentTree(_Tree[_T], Generic[_T, _Change]):
    """A `SegmentTree` that can also change a whole range at once.

    `apply(change, folded, length)` returns the fold of a run of `length` values after the change.
    `compose(newer, older)` returns one change that does both.
    """

    @overload
    def __init__(
        self: LazySegmentTree[float, Any],
        values: FloatArray,
        op: Callable[[float, float], float],
        *,
        apply: Callable[[Any, float, int], float],
        compose: Callable[[Any, Any], Any],
        identity: float = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self: LazySegmentTree[int, Any],
        values: IntArray,
        op: Callable[[int, int], int],
        *,
        apply: Callable[[Any, int, int], int],
        compose: Callable[[Any, Any], Any],
        identity: int = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        values: Iterable[_T],
        op: Callable[[_T, _T], _T],
        *,
        apply: Callable[[_Change, _T, int], _T],
        compose: Callable[[_Change, _Change], _Change],
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        values: Iterable[_T],
        op: Callable[[_T, _T], _T],
        *,
        apply: Callable[[Any, _T, int], _T],
        compose: Callable[[Any, Any], Any],
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...
    def update(self, start: SupportsIndex, stop: SupportsIndex, change: _Change) -> None:
        """Apply `change` to every value of a range. O(log n)."""

class FoldDeque(_Folding[_T]):
    """A stack, queue or sliding window with the fold of its values under an associative `op`.

    Each call costs amortised O(1) uses of `op` per value added. With `maxlen`, adding at one end
    of a full deque drops from the other. `identity` is the fold of an empty deque.
    """

    @overload
    def __init__(
        self: FoldDeque[float],
        values: FloatArray,
        op: Callable[[float, float], float],
        *,
        maxlen: SupportsIndex | None = None,
        identity: float = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self: FoldDeque[int],
        values: IntArray,
        op: Callable[[int, int], int],
        *,
        maxlen: SupportsIndex | None = None,
        identity: int = ...,
        native: bool | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        values: Iterable[_T],
        op: Callable[[_T, _T], _T],
        *,
        maxlen: SupportsIndex | None = None,
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...
    @property
    def maxlen(self) -> int | None:
        """The most values that the deque keeps, or None."""

    def append(self, value: _T) -> None:
        """Add a value at the right end."""

    def appendleft(self, value: _T) -> None:
        """Add a value at the left end."""

    def extend(self, values: Iterable[_T]) -> None:
        """Append each value, all or none."""

    def extendleft(self, values: Iterable[_T]) -> None:
        """Add each value at the left end, which reverses them, all or none."""

    def pop(self) -> _T:
        """Remove and return the rightmost value. IndexError if there is none."""

    def popleft(self) -> _T:
        """Remove and return the leftmost value. IndexError if there is none."""

    def drop(self, count: SupportsIndex) -> None:
        """Remove `count` values from the right. IndexError if there are too few."""

    def dropleft(self, count: SupportsIndex) -> None:
        """Remove `count` values from the left. IndexError if there are too few."""

    def clear(self) -> None:
        """Remove every value."""

    def fold(self) -> _T:
        """Combine the values from left to right. If empty, `identity` or else ValueError."""

class FoldList(_Folding[_T], Generic[_T, _Change]):
    """A list with the folds of its ranges, which is cut, joined, reversed and copied in O(log n).

    The arguments are those of `LazySegmentTree`; `apply` and `compose` are needed only by `update`.
    Lists that come from one another share their storage, and never see each other's changes.
    """

    def __init__(
        self,
        values: Iterable[_T],
        op: Callable[[_T, _T], _T],
        *,
        apply: Callable[[Any, _T, int], _T] | None = None,
        compose: Callable[[Any, Any], Any] | None = None,
        identity: _T = ...,
        native: bool | None = None,
    ) -> None: ...
    @classmethod
    def repeat(
        cls, value: _T, count: SupportsIndex, op: Callable[[_T, _T], _T], **options: Any
    ) -> FoldList[_T]:
        """Return a list of up to 2**62 copies of a value, in O(log count) time and memory."""

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> _T: ...
    @overload
    def __getitem__(self, index: slice, /) -> Self: ...
    @overload
    def __setitem__(self, index: SupportsIndex, value: _T, /) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[_T], /) -> None: ...
    def __delitem__(self, index: SupportsIndex | slice, /) -> None: ...
    def __add__(self, other: Iterable[_T], /) -> Self: ...
    def __iadd__(self, other: Iterable[_T], /) -> Self: ...
    def insert(self, index: SupportsIndex, value: _T) -> None:
        """Put a value before an index, as a list does."""

    def append(self, value: _T) -> None:
        """Add a value at the end."""

    def remove(self, value: _T) -> None:
        """Remove the first value that equals `value`. O(n). ValueError if there is none."""

    def extend(self, values: Iterable[_T]) -> None:
        """Add values at the end, all or none. For a FoldList that is O(log n)."""

    def pop(self, index: SupportsIndex = -1) -> _T:
        """Remove and return a value, by default the last. IndexError if there is none."""

    def clear(self) -> None:
        """Remove every value."""

    def copy(self) -> Self:
        """Return a snapshot. O(1)."""

    def count(self, value: _T) -> int:
        """Return how many values equal `value`. O(n)."""

    def index(
        self, value: _T, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first index of a value, as a list does. O(n)."""

    def reverse(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> None:
        """Reverse a range. Amortised: each value is once folded from the other side."""

    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _T:
        """Combine a range, by default everything. If it is empty, `identity` or else ValueError."""

    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: _T) -> None:
        """Set every value of a range."""

    def update(self, start: SupportsIndex, stop: SupportsIndex, change: _Change) -> None:
        """Apply `change` to every value of a range. TypeError without `apply` and `compose`."""

    def max_right(self, start: SupportsIndex, predicate: Callable[[_T], object]) -> int:
        """Return the largest `stop` for which `predicate(fold(start, stop))` holds.

        Once false, the predicate must stay false as the range grows. It never sees an empty range.
        """

    def min_left(self, stop: SupportsIndex, predicate: Callable[[_T], object]) -> int:
        """Return the smallest `start` for which `predicate(fold(start, stop))` holds."""

@overload
def rolling(
    values: FloatArray,
    window: SupportsIndex,
    op: Callable[[float, float], float],
    *,
    native: bool | None = None,
) -> Floats:
    """Return the fold under `op` of each run of `window` neighbours. O(n) in all.

    The result is an array for a NumPy array, else a list. It is empty if there are fewer than
    `window` values. ValueError if `window` is below 1. `native` is as in `SegmentTree`.
    """

@overload
def rolling(
    values: IntArray,
    window: SupportsIndex,
    op: Callable[[int, int], int],
    *,
    native: bool | None = None,
) -> Ints:
    """Return the fold under `op` of each run of `window` neighbours. O(n) in all.

    The result is an array for a NumPy array, else a list. It is empty if there are fewer than
    `window` values. ValueError if `window` is below 1. `native` is as in `SegmentTree`.
    """

@overload
def rolling(
    values: IndexArray,
    window: SupportsIndex,
    op: Callable[[Any, Any], Any],
    *,
    native: bool | None = None,
) -> NDArray[Any]:
    """Return the fold under `op` of each run of `window` neighbours. O(n) in all.

    The result is an array for a NumPy array, else a list. It is empty if there are fewer than
    `window` values. ValueError if `window` is below 1. `native` is as in `SegmentTree`.
    """

@overload
def rolling(
    values: Iterable[_T],
    window: SupportsIndex,
    op: Callable[[_T, _T], _T],
    *,
    native: bool | None = None,
) -> list[_T]:
    """Return the fold under `op` of each run of `window` neighbours. O(n) in all.

    The result is an array for a NumPy array, else a list. It is empty if there are fewer than
    `window` values. ValueError if `window` is below 1. `native` is as in `SegmentTree`.
    """
