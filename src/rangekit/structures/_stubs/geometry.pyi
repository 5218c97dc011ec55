"""The containers of fixed points, of tables, and of lines."""

from collections.abc import Iterable, Iterator
from typing import Any, SupportsFloat, SupportsIndex, TypeVar, overload

from numpy.typing import NDArray
from typing_extensions import TypeAlias

from .common import Container, Dense, FloatArray, IndexArray, Indices, IntArray, Ints

_N = TypeVar("_N", int, float)
_Edge: TypeAlias = SupportsFloat | None
_Edges: TypeAlias = Iterable[_Edge] | _Edge

class WaveletMatrix(Dense[_N]):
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
    def kth(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, k: SupportsIndex
    ) -> _N: ...
    def count(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        low: _Edge = None,
        high: _Edge = None,
    ) -> int: ...
    def sum(
        self,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
        low: _Edge = None,
        high: _Edge = None,
    ) -> int: ...
    def floor(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> _N | None: ...
    def ceiling(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> _N | None: ...
    def lower(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> _N | None: ...
    def higher(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, value: SupportsFloat
    ) -> _N | None: ...
    def add_weight(self, index: SupportsIndex, amount: SupportsIndex) -> None: ...
    @overload
    def kth_many(
        self, starts: IndexArray, stops: Indices, ks: Indices | SupportsIndex
    ) -> NDArray[Any]: ...
    @overload
    def kth_many(
        self, starts: Iterable[Any], stops: Indices, ks: Indices | SupportsIndex
    ) -> list[_N]: ...
    @overload
    def count_many(
        self, starts: IndexArray, stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> Ints: ...
    @overload
    def count_many(
        self, starts: Iterable[Any], stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> list[int]: ...
    @overload
    def sum_many(
        self, starts: IndexArray, stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> Ints: ...
    @overload
    def sum_many(
        self, starts: Iterable[Any], stops: Indices, lows: _Edges = None, highs: _Edges = None
    ) -> list[int]: ...

class PointGrid(Container):
    def __init__(
        self,
        xs: Iterable[SupportsFloat],
        ys: Iterable[SupportsFloat],
        weights: Indices | None = None,
    ) -> None: ...
    def count(
        self, x0: _Edge = None, x1: _Edge = None, y0: _Edge = None, y1: _Edge = None
    ) -> int: ...
    def sum(
        self, x0: _Edge = None, x1: _Edge = None, y0: _Edge = None, y1: _Edge = None
    ) -> int: ...
    def add_weight(self, index: SupportsIndex, amount: SupportsIndex) -> None: ...
    @overload
    def count_many(self, x0s: IndexArray, x1s: _Edges, y0s: _Edges, y1s: _Edges) -> Ints: ...
    @overload
    def count_many(
        self, x0s: Iterable[Any], x1s: _Edges, y0s: _Edges, y1s: _Edges
    ) -> list[int]: ...
    @overload
    def sum_many(self, x0s: IndexArray, x1s: _Edges, y0s: _Edges, y1s: _Edges) -> Ints: ...
    @overload
    def sum_many(self, x0s: Iterable[Any], x1s: _Edges, y0s: _Edges, y1s: _Edges) -> list[int]: ...

class SumGrid(Container):
    def __init__(self, rows: Iterable[Iterable[SupportsIndex]]) -> None: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def __getitem__(self, cell: tuple[SupportsIndex, SupportsIndex], /) -> int: ...
    def __setitem__(
        self, cell: tuple[SupportsIndex, SupportsIndex], value: SupportsIndex, /
    ) -> None: ...
    def __iter__(self) -> Iterator[list[int]]: ...
    def __reversed__(self) -> Iterator[list[int]]: ...
    def __array__(self, dtype: object = None, copy: bool | None = None) -> Ints: ...
    def tolist(self) -> list[list[int]]: ...
    def add(self, i: SupportsIndex, j: SupportsIndex, amount: SupportsIndex) -> None: ...
    def sum(
        self,
        row_start: SupportsIndex | None = None,
        row_stop: SupportsIndex | None = None,
        column_start: SupportsIndex | None = None,
        column_stop: SupportsIndex | None = None,
    ) -> int: ...
    @overload
    def sum_many(
        self,
        row_starts: IndexArray,
        row_stops: Indices,
        column_starts: Indices,
        column_stops: Indices,
    ) -> Ints: ...
    @overload
    def sum_many(
        self,
        row_starts: Iterable[Any],
        row_stops: Indices,
        column_starts: Indices,
        column_stops: Indices,
    ) -> list[int]: ...

class LineEnvelope(Container):
    def __init__(self, *, maximize: bool = False) -> None: ...
    def add(
        self,
        slope: SupportsIndex,
        intercept: SupportsIndex,
        start: SupportsIndex | None = None,
        stop: SupportsIndex | None = None,
    ) -> None: ...
    def at(self, x: SupportsIndex) -> int | None: ...
    @overload
    def at_many(self, xs: IndexArray) -> NDArray[Any]: ...
    @overload
    def at_many(self, xs: Iterable[Any]) -> list[int | None]: ...
