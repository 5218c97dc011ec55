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

_Table = TypeVar("_Table", bound=_Labelled)

class Moving(Generic[_Reals, _Values, _Counts]):
    def count(self) -> _Counts:
        """Return how many values are present, as integers. O(1) a value."""

    def sum(self) -> _Values:
        """Return the correctly rounded sums. O(1) a value.

        A list of integers gives exact integers. OverflowError if an array would round one.
        """

    def min(self) -> _Values:
        """Return the minima. O(1) a value. Integers are treated as in `sum`."""

    def max(self) -> _Values:
        """Return the maxima. O(1) a value. Integers are treated as in `sum`."""

    def mean(self) -> _Reals:
        """Return the means, within one unit in the last place. O(1) a value."""

    def var(self, ddof: float = 1) -> _Reals:
        """Return the variances, with a relative error under 1e-9. O(1) a value."""

    def std(self, ddof: float = 1) -> _Reals:
        """Return the standard deviations, with a relative error under 1e-9. O(1) a value."""

    def median(self) -> _Reals:
        """Return the medians. O(log window) a value."""

    def quantile(self, q: float, method: _Method = "linear") -> _Reals:
        """Return the quantiles at `q`, from 0 to 1. O(log window) a value.

        `method` is NumPy's "linear", "lower", "higher", "nearest" or "midpoint".
        """

    def rank(self, pct: bool = False) -> _Reals:
        """Return the rank of each window's newest value, from 1. O(log window) a value.

        Ties share their mean. With `pct` it is divided by the count. It is NaN for a missing value.
        """

    def fold(self, op: Callable[[Any, Any], Any], *, native: bool | None = None) -> _Values:
        """Return the fold of the present values, in order, as `FoldDeque` would. O(1) a value."""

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
) -> Moving[Floats, Floats, Ints]:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.
    """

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
) -> Moving[_Table, _Table, _Table]:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.
    """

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
) -> Moving[list[float], list[float], list[int]]:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.
    """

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
) -> Moving[list[float], list[Any], list[int]]:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.
    """
