"""What the stubs share. NumPy's types only describe results, so it need not be installed."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, Protocol, SupportsIndex, TypeVar, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray
from typing_extensions import Self, TypeAlias

_T = TypeVar("_T")
_Kind_co = TypeVar("_Kind_co", covariant=True)

class Array(Protocol[_Kind_co]):
    @property
    def dtype(self) -> _Kind_co: ...
    @property
    def ctypes(self) -> object: ...
    def __iter__(self) -> Iterator[Any]: ...

IntArray: TypeAlias = Array[np.dtype[np.integer[Any]]]
FloatArray: TypeAlias = Array[np.dtype[np.floating[Any]]]
Indices: TypeAlias = Iterable[SupportsIndex]
IndexArray: TypeAlias = Array[object]
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

class Container:
    def __len__(self) -> int: ...
    def copy(self) -> Self: ...

class Dense(Container, Generic[_T]):
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> _T: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[_T]: ...
    def __iter__(self) -> Iterator[_T]: ...
    def __reversed__(self) -> Iterator[_T]: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def tolist(self) -> list[_T]: ...
