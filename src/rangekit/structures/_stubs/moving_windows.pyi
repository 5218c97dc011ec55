"""`moving`. A result has the kind of the input."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Literal, Protocol, SupportsIndex, TypeVar, overload

from typing_extensions import TypeAlias

from .common import Floats, IndexArray, Ints

_Reals = TypeVar("_Reals", covariant=True)
_Values = TypeVar("_Values", covariant=True)
_Counts = TypeVar("_Counts", covariant=True)
_Closed: TypeAlias = Literal["right", "left", "both", "neither"]
_Method: TypeAlias = Literal["linear", "lower", "higher", "nearest", "midpoint"]

class _Labelled(Protocol):
    @property
    def shape(self) -> object: ...
    @property
    def describe(self) -> object: ...

class _Coordinated(Protocol):
    @property
    def coords(self) -> object: ...

_Table = TypeVar("_Table", bound=_Labelled | _Coordinated)

class Moving(Generic[_Reals, _Values, _Counts]):
    def count(self) -> _Counts: ...
    def sum(self) -> _Values: ...
    def min(self) -> _Values: ...
    def max(self) -> _Values: ...
    def mean(self) -> _Reals: ...
    def var(self, ddof: float = 1) -> _Reals: ...
    def std(self, ddof: float = 1) -> _Reals: ...
    def argmin(self) -> _Reals: ...
    def argmax(self) -> _Reals: ...
    def nunique(self) -> _Reals: ...
    def skew(self) -> _Reals: ...
    def kurt(self) -> _Reals: ...
    def cov(self, other: Iterable[Any], ddof: float = 1) -> _Reals: ...
    def corr(self, other: Iterable[Any]) -> _Reals: ...
    def median(self) -> _Reals: ...
    def quantile(self, q: float, method: _Method = "linear") -> _Reals: ...
    def rank(self, pct: bool = False) -> _Reals: ...
    def fold(self, op: Callable[[Any, Any], Any], *, native: bool | None = None) -> _Values: ...

@overload
def moving(
    values: IndexArray,
    window: object,
    *,
    times: Iterable[Any] | None = None,
    min_periods: SupportsIndex | None = None,
    closed: _Closed = "right",
    center: bool = False,
    axis: SupportsIndex = 0,
    by: Iterable[Any] | None = None,
    step: SupportsIndex | None = None,
    forward: bool = False,
    ties: Literal["rows", "all"] = "rows",
    sort: bool = False,
) -> Moving[Floats, Floats, Ints]: ...
@overload
def moving(
    values: _Table,
    window: object,
    *,
    times: Iterable[Any] | None = None,
    min_periods: SupportsIndex | None = None,
    closed: _Closed = "right",
    center: bool = False,
    axis: SupportsIndex = 0,
    by: Iterable[Any] | None = None,
    step: SupportsIndex | None = None,
    forward: bool = False,
    ties: Literal["rows", "all"] = "rows",
    sort: bool = False,
) -> Moving[_Table, _Table, _Table]: ...
@overload
def moving(
    values: Iterable[float | None],
    window: object,
    *,
    times: Iterable[Any] | None = None,
    min_periods: SupportsIndex | None = None,
    closed: _Closed = "right",
    center: bool = False,
    axis: SupportsIndex = 0,
    by: Iterable[Any] | None = None,
    step: SupportsIndex | None = None,
    forward: bool = False,
    ties: Literal["rows", "all"] = "rows",
    sort: bool = False,
) -> Moving[list[float], list[float], list[int]]: ...
@overload
def moving(
    values: Iterable[Any],
    window: object,
    *,
    times: Iterable[Any] | None = None,
    min_periods: SupportsIndex | None = None,
    closed: _Closed = "right",
    center: bool = False,
    axis: SupportsIndex = 0,
    by: Iterable[Any] | None = None,
    step: SupportsIndex | None = None,
    forward: bool = False,
    ties: Literal["rows", "all"] = "rows",
    sort: bool = False,
) -> Moving[list[float], list[Any], list[int]]: ...
