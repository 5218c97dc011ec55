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
    def native(self) -> bool: ...

class _Tree(_Folding[_T]):
    def __setitem__(self, index: SupportsIndex, value: _T, /) -> None: ...
    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _T: ...
    def max_right(self, start: SupportsIndex, predicate: Callable[[_T], object]) -> int: ...
    def min_left(self, stop: SupportsIndex, predicate: Callable[[_T], object]) -> int: ...
    def set_many(self, indices: Indices, values: Iterable[_T] | _T) -> None: ...
    @overload
    def get_many(self: _Tree[int], indices: IndexArray) -> Ints: ...
    @overload
    def get_many(self: _Tree[float], indices: IndexArray) -> Floats: ...
    @overload
    def get_many(self, indices: IndexArray) -> NDArray[Any]: ...
    @overload
    def get_many(self, indices: Indices) -> list[_T]: ...
    @overload
    def fold_many(self: _Tree[int], starts: IndexArray, stops: Indices) -> Ints: ...
    @overload
    def fold_many(self: _Tree[int], starts: Indices, stops: IndexArray) -> Ints: ...
    @overload
    def fold_many(self: _Tree[float], starts: IndexArray, stops: Indices) -> Floats: ...
    @overload
    def fold_many(self: _Tree[float], starts: Indices, stops: IndexArray) -> Floats: ...
    @overload
    def fold_many(self, starts: IndexArray, stops: Indices) -> NDArray[Any]: ...
    @overload
    def fold_many(self, starts: Indices, stops: IndexArray) -> NDArray[Any]: ...
    @overload
    def fold_many(self, starts: Indices, stops: Indices) -> list[_T]: ...

class SegmentTree(_Tree[_T]):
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
    @overload
    def __init__(
        self: LazySegmentTree[float, Any],
        values: FloatArray,
        op: Callable[[float, float], float],
        *,
        apply: Callable[[Any, float, int], float],
        compose: Callable[[Any, Any], Any],
        identity: float = ...,
        unchanged: object = ...,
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
        unchanged: object = ...,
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
        unchanged: _Change = ...,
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
        unchanged: _Change = ...,
        native: bool | None = None,
    ) -> None: ...
    def update(self, start: SupportsIndex, stop: SupportsIndex, change: _Change) -> None: ...

class FoldDeque(_Folding[_T]):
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
    def maxlen(self) -> int | None: ...
    def append(self, value: _T) -> None: ...
    def appendleft(self, value: _T) -> None: ...
    def extend(self, values: Iterable[_T]) -> None: ...
    def extendleft(self, values: Iterable[_T]) -> None: ...
    def pop(self) -> _T: ...
    def popleft(self) -> _T: ...
    def drop(self, count: SupportsIndex) -> None: ...
    def dropleft(self, count: SupportsIndex) -> None: ...
    def clear(self) -> None: ...
    def fold(self) -> _T: ...

class FoldList(_Folding[_T], Generic[_T, _Change]):
    def __init__(
        self,
        values: Iterable[_T] = (),
        op: Callable[[_T, _T], _T] | None = None,
        *,
        apply: Callable[[Any, _T, int], _T] | None = None,
        compose: Callable[[Any, Any], Any] | None = None,
        identity: _T = ...,
        unchanged: object = ...,
        native: bool | None = None,
    ) -> None: ...
    @classmethod
    def repeat(
        cls,
        value: _T,
        count: SupportsIndex,
        op: Callable[[_T, _T], _T] | None = None,
        **options: Any,
    ) -> FoldList[_T]: ...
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
    def insert(self, index: SupportsIndex, value: _T) -> None: ...
    def append(self, value: _T) -> None: ...
    def remove(self, value: _T) -> None: ...
    def extend(self, values: Iterable[_T]) -> None: ...
    def pop(self, index: SupportsIndex = -1) -> _T: ...
    def clear(self) -> None: ...
    def copy(self) -> Self: ...
    def count(self, value: _T) -> int: ...
    def index(
        self, value: _T, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None
    ) -> int: ...
    def reverse(
        self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None
    ) -> None: ...
    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> _T: ...
    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: _T) -> None: ...
    def update(self, start: SupportsIndex, stop: SupportsIndex, change: _Change) -> None: ...
    def max_right(self, start: SupportsIndex, predicate: Callable[[_T], object]) -> int: ...
    def min_left(self, stop: SupportsIndex, predicate: Callable[[_T], object]) -> int: ...

@overload
def rolling(
    values: FloatArray,
    window: SupportsIndex,
    op: Callable[[float, float], float],
    *,
    native: bool | None = None,
) -> Floats: ...
@overload
def rolling(
    values: IntArray,
    window: SupportsIndex,
    op: Callable[[int, int], int],
    *,
    native: bool | None = None,
) -> Ints: ...
@overload
def rolling(
    values: IndexArray,
    window: SupportsIndex,
    op: Callable[[Any, Any], Any],
    *,
    native: bool | None = None,
) -> NDArray[Any]: ...
@overload
def rolling(
    values: Iterable[_T],
    window: SupportsIndex,
    op: Callable[[_T, _T], _T],
    *,
    native: bool | None = None,
) -> list[_T]: ...
