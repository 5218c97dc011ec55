"""The containers of fixed points, and of lines."""

from collections.abc import Iterable
from typing import Any, SupportsFloat, SupportsIndex, TypeVar, overload

from numpy.typing import NDArray
from typing_extensions import TypeAlias

from .common import Container, Dense, FloatArray, IndexArray, Indices, IntArray, Ints

_N = TypeVar("_N", int, float)
_Edge: TypeAlias = SupportsFloat | None
_Edges: TypeAlias = Iterable[_Edge] | _Edge

class WaveletMatrix(Dense[_N]):
    """Fixed integers or floats, with the k-th smallest of any range, and counts and sums by value.

    `weights` are integers, by default the values. Calls cost O(log n); once `add_weight` has been
    used, it and `sum` cost O(log^2 n). The first `sum` and the first `add_weight` take O(n log n).
    """

    @overload
    def __init__(
        self: WaveletMatrix[float], values: FloatArray, weights: Indices | None = None
    ) -> None: ...
    @overload
    def __init__(
        self: WaveletMatrix[int], values: IntArray, weights: Indices | None = None
    ) -> None: ...
    @overload
    def __init__(self, values: Iterable[_N], weights: Indices | None = None) -> None: ...
    def kth(self, start: SupportsIndex | None, stop: SupportsIndex | None, k: SupportsIndex) -> _N:
        """Return the k-th smallest value of a range, from 0; a negative k counts from the largest.

        IndexError if there is none.
        """

    def count(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        low: _Edge = None,
        high: _Edge = None,
    ) -> int:
        """Return how many values of a range have `low <= value < high`; None is no limit."""

    def sum(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        low: _Edge = None,
        high: _Edge = None,
    ) -> int:
        """Return the exact total weight of the values that `count` counts."""

    def floor(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> _N | None:
        """Return the largest value of a range that is at most `value`, else None."""

    def ceiling(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> _N | None:
        """Return the smallest value of a range that is at least `value`, else None."""

    def add_weight(self, index: SupportsIndex, amount: SupportsIndex) -> None:
        """Add to the weight at an index. OverflowError if it would leave 64 bits."""

    @overload
    def kth_many(
        self, starts: IndexArray, stops: Indices, ks: Indices | SupportsIndex
    ) -> NDArray[Any]:
        """Return `kth` of each range: an array for arrays, else a list. One k serves for all."""

    @overload
    def kth_many(
        self, starts: Iterable[Any], stops: Indices, ks: Indices | SupportsIndex
    ) -> list[_N]:
        """Return `kth` of each range: an array for arrays, else a list. One k serves for all."""

    @overload
    def count_many(
        self, starts: IndexArray, stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> Ints:
        """Return `count` of each range: an array for arrays, else a list."""

    @overload
    def count_many(
        self, starts: Iterable[Any], stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> list[int]:
        """Return `count` of each range: an array for arrays, else a list."""

    @overload
    def sum_many(
        self, starts: IndexArray, stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> Ints:
        """Return `sum` of each range: an array for arrays, else a list."""

    @overload
    def sum_many(
        self, starts: Iterable[Any], stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> list[int]:
        """Return `sum` of each range: an array for arrays, else a list."""

class PointGrid(Container):
    """Fixed points in the plane, with the count and the total weight of any rectangle.

    Coordinates are integers or floats. `weights` are integers, by default 1. A rectangle is
    `x0 <= x < x1` and `y0 <= y < y1`, where None is no limit. Costs are those of `WaveletMatrix`.
    """

    def __init__(
        self,
        xs: Iterable[SupportsFloat],
        ys: Iterable[SupportsFloat],
        weights: Indices | None = None,
    ) -> None: ...
    def count(self, x0: _Edge = None, x1: _Edge = None, y0: _Edge = None, y1: _Edge = None) -> int:
        """Return how many points lie in a rectangle."""

    def sum(self, x0: _Edge = None, x1: _Edge = None, y0: _Edge = None, y1: _Edge = None) -> int:
        """Return the exact total weight of the points in a rectangle."""

    def add_weight(self, index: SupportsIndex, amount: SupportsIndex) -> None:
        """Add to the weight of the point at an index. OverflowError if it would leave 64 bits."""

    @overload
    def count_many(self, x0s: IndexArray, x1s: _Edges, y0s: _Edges, y1s: _Edges) -> Ints:
        """Return `count` of each rectangle: an array for arrays, else a list."""

    @overload
    def count_many(self, x0s: Iterable[Any], x1s: _Edges, y0s: _Edges, y1s: _Edges) -> list[int]:
        """Return `count` of each rectangle: an array for arrays, else a list."""

    @overload
    def sum_many(self, x0s: IndexArray, x1s: _Edges, y0s: _Edges, y1s: _Edges) -> Ints:
        """Return `sum` of each rectangle: an array for arrays, else a list."""

    @overload
    def sum_many(self, x0s: Iterable[Any], x1s: _Edges, y0s: _Edges, y1s: _Edges) -> list[int]:
        """Return `sum` of each rectangle: an array for arrays, else a list."""

class LineEnvelope(Container):
    """The least value, or the greatest, of many lines and parts of lines at any point.

    Arguments are 64-bit integers, and results are exact beyond that. `len` counts the lines added.
    Calls cost the logarithm of the largest `x` asked about, and adding a part its square.
    """

    def __init__(self, *, maximize: bool = False) -> None: ...
    def add(
        self,
        slope: SupportsIndex,
        intercept: SupportsIndex,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
    ) -> None:
        """Add a line, or its part on `start <= x < stop`. ValueError if `start > stop`."""

    def at(self, x: SupportsIndex) -> int | None:
        """Return the best value at a point, or None if no line is there."""

    @overload
    def at_many(self, xs: IndexArray) -> NDArray[Any]:
        """Return `at` of each point: an array for an array, else a list."""

    @overload
    def at_many(self, xs: Iterable[Any]) -> list[int | None]:
        """Return `at` of each point: an array for an array, else a list."""
