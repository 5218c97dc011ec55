"""`moving`: exact statistics of a moving window, over `engines/moving`."""

from __future__ import annotations

from ..core.flags import TYPE_CHECKING
from ..core.lengths import duration_of
from ..core.machine import as_int
from ..core.times import Ticks
from ..engines.moving.constants import (
    CORRELATION,
    COVARIANCE,
    DEVIATION,
    KURTOSIS,
    MEDIAN,
    SKEWNESS,
    VARIANCE,
)
from ..engines.moving.driver import Driver
from ..engines.moving.extremes import Distance, Extreme
from ..engines.moving.folding import Fold
from ..engines.moving.moments import Moment
from ..engines.moving.quantiles import Quantile
from ..engines.moving.ranks import Distinct, Rank
from ..engines.moving.rows import Rows, label_columns
from ..engines.moving.sums import Count, Sum
from ..interop.libraries import require_same_labels, source_of
from .bases.window_arguments import least_of, method_of, width_of
from .bases.window_rules import WindowRules

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from ..interop.source import Source


def moving(
    values: Iterable[Any],
    window: object,
    *,
    times: Iterable[Any] | None = None,
    min_periods: SupportsIndex | None = None,
    closed: str = "right",
    center: bool = False,
    axis: SupportsIndex = 0,
    by: Iterable[Any] | None = None,
    step: SupportsIndex | None = None,
    forward: bool = False,
    ties: str = "rows",
    sort: bool = False,
) -> Moving:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.

    A `window` of None is everything so far. With `by`, a label for each row, a window holds only
    rows of its own group. With `forward` it starts at each value. `step` keeps every such result.
    With `ties="all"` rows of equal times share one window, and with `sort` times come in any order.

    >>> moving([0.0, 1e16, -1e16, 1.0], 3).sum()
    [nan, nan, 0.0, 1.0]
    >>> moving([1, 2, 4, 8], 5, times=[0, 3, 4, 20]).max()
    [1, 2, 4, 8]
    >>> moving([1, 10, 2, 20], None, by=["a", "b", "a", "b"]).sum()
    [1, 10, 3, 30]
    """
    source = source_of(values)
    parts = source.split(as_int(axis), by is None and not sort)
    labels = [] if by is None else label_columns(by)
    if labels or times is not None:
        require_same_labels((values, times, *labels))
    stride = 1 if step is None else as_int(step)
    if stride < 1:
        raise ValueError("step must be at least 1")
    if ties != "rows" and ties != "all":
        raise ValueError("ties must be 'rows' or 'all'")
    rows = Rows(source.size, source.copies, min(stride, source.size + 1))
    rules = WindowRules(rows, closed, bool(center), bool(forward))
    ticks = None
    if times is not None or type(window) is not int:
        window, ticks = read_times(source, window, times, bool(sort))
    if ticks is None and (sort or ties == "all"):
        raise ValueError("sort and ties='all' need times")
    if labels or sort:
        rows.arrange(labels, ticks if sort else None)
    width = None if ticks is not None or window is None else width_of(window)
    least = min(least_of(min_periods, width), source.size + 1)
    windows: Any
    if ticks is not None:
        windows = rules.by_time(window, ticks, ties == "all")
    else:
        windows = rules.by_count(2 * source.size + 2 if width is None else width)
    return Moving(Driver(source, parts, rows, windows, least), rules.forward)


def read_times(source: Source, window: Any, times: Any, sort: bool) -> tuple[Any, Ticks | None]:
    """Return the window with its text converted, and the ticks of its times, if it has any."""
    clock = source_of(source.index if times is None else times)
    speller = source if source.reads_text else clock
    window = speller.duration(window, clock.is_zoned())
    duration = duration_of(window) if window == window else None
    if times is None and duration is None and not sort:
        return window, None
    if clock.data is not None:
        ticks = Ticks(clock, duration is not None and duration.in_months)
    if times is None and (clock.data is None or (ticks.unit is None and source.size)):
        raise ValueError("sort, or a window that is a duration, needs times or an index of times")
    if len(ticks.values) != source.size:
        raise ValueError(f"there are {len(ticks.values)} times for {source.size} values")
    if len(ticks.missing) and not sort:
        raise ValueError(
            f"the time at position {ticks.missing[0]} is missing or infinite; "
            "with sort=True such a row gets a missing result"
        )
    return window, ticks


class Moving:
    """What `moving` returns. Each method makes one pass over the values."""

    def __init__(self, driver: Driver, forward: bool) -> None:
        self._driver = driver
        self._forward = forward

    @classmethod
    def __class_getitem__(cls, item: object) -> object:
        from types import GenericAlias

        return GenericAlias(cls, item)

    def count(self) -> Any:
        """Return how many values of any kind are present, as integers. O(1) a value."""
        return self._driver.compute(Count())

    def nunique(self) -> Any:
        """Return how many distinct values of any kind are present. O(1) a value.

        >>> moving(["a", "b", "a", "a"], 2).nunique()
        [nan, 2, 2, 1]
        """
        return self._driver.compute(Distinct())

    def sum(self) -> Any:
        """Return the correctly rounded sums. O(1) a value.

        A list of integers gives exact integers. OverflowError if an array would round one.
        """
        return self._driver.compute(Sum(mean=False))

    def mean(self) -> Any:
        """Return the correctly rounded means. O(1) a value.

        >>> moving([0.1] * 3, 3).mean()
        [nan, nan, 0.1]
        """
        return self._driver.compute(Sum(mean=True))

    def var(self, ddof: float = 1) -> Any:
        """Return the variances, with a relative error under 1e-9. O(1) a value.

        >>> moving([1e15, 1e15 + 1, 1e15 + 3], 2).var()
        [nan, 0.5, 2.0]
        """
        return self._driver.compute(Moment(VARIANCE, ddof))

    def std(self, ddof: float = 1) -> Any:
        """Return the standard deviations, with a relative error under 1e-9. O(1) a value."""
        return self._driver.compute(Moment(DEVIATION, ddof))

    def skew(self) -> Any:
        """Return the unbiased skewness, as pandas has it. O(1) a value.

        It is NaN for a constant window, and for fewer than three values.
        """
        return self._driver.compute(Moment(SKEWNESS))

    def kurt(self) -> Any:
        """Return the unbiased excess kurtosis, as pandas has it. O(1) a value.

        It is NaN for a constant window, and for fewer than four values.
        """
        return self._driver.compute(Moment(KURTOSIS))

    def cov(self, other: Iterable[Any], ddof: float = 1) -> Any:
        """Return the covariances, over the rows where both are present. O(1) a value.

        `other` has the shape of the values, or is one column for all.

        >>> moving([1, 2, 4], 2).cov([10, 20, 10])
        [nan, 5.0, -10.0]
        """
        return self._driver.compute(Moment(COVARIANCE, ddof), self._driver.partners(other))

    def corr(self, other: Iterable[Any]) -> Any:
        """Return the correlations with `other`, as in `cov`. O(1) a value.

        It is NaN where either is constant.
        """
        return self._driver.compute(Moment(CORRELATION), self._driver.partners(other))

    def min(self) -> Any:
        """Return the minima. O(1) a value. Integers are as in `sum`, and times keep their type."""
        return self._driver.compute(Extreme(highest=False))

    def max(self) -> Any:
        """Return the maxima, as `min` does the minima. O(1) a value."""
        return self._driver.compute(Extreme(highest=True))

    def argmin(self) -> Any:
        """Return how many rows behind each row its window's minimum lies. O(1) a value.

        It is negative if that lies ahead. Of ties, the newest counts.
        """
        return self._driver.compute(Distance(highest=False))

    def argmax(self) -> Any:
        """Return how many rows behind each row its window's maximum lies. O(1) a value.

        >>> moving([5, 1, 4, 4], 3).argmax()
        [nan, nan, 2, 0]
        """
        return self._driver.compute(Distance(highest=True))

    def median(self) -> Any:
        """Return the medians. O(log window) a value.

        >>> moving([1.5, 0.25, 4, 2.5], 3).median()
        [nan, nan, 1.5, 2.5]
        """
        return self._driver.compute(Quantile(0.5, MEDIAN))

    def quantile(self, q: float, method: str = "linear") -> Any:
        """Return the quantiles at `q`, from 0 to 1. O(log window) a value.

        `method` is NumPy's "linear", "lower", "higher", "nearest" or "midpoint".
        """
        way = method_of(q, method)
        return self._driver.compute(Quantile(float(q), way))

    def rank(self, pct: bool = False) -> Any:
        """Return the rank of each window's newest value, from 1. O(log window) a value.

        Ties share their mean. With `pct` it is divided by the count. It is NaN for a missing value.
        A forward window ranks its first value.

        >>> moving([5, 1, 5], 3, min_periods=1).rank()
        [1.0, 1.0, 2.5]
        """
        return self._driver.compute(Rank(share=bool(pct), forward=self._forward))

    def fold(self, op: Callable[[Any, Any], Any], *, native: bool | None = None) -> Any:
        """Return the fold of the present values, in order, as `FoldDeque` would. O(1) a value.

        >>> moving(["a", None, "b", "c"], 3, min_periods=1).fold(lambda x, y: x + y)
        ['a', 'a', 'ab', 'bc']
        """
        return self._driver.compute(Fold(op, native))
