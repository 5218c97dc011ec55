"""`moving`: exact statistics of a moving window, over `engines/moving`."""

from __future__ import annotations

from math import inf

from ..core.arrays import is_column, type_name
from ..core.columns import stacked
from ..core.flags import ARRAYS, TYPE_CHECKING
from ..core.machine import as_int
from ..core.table import Table
from ..core.times import duration_of
from ..engines.folds.operation import Operation
from ..engines.moving.constants import (
    CORRELATION,
    COVARIANCE,
    DEVIATION,
    HIGHER,
    KURTOSIS,
    LINEAR,
    LOWER,
    MEDIAN,
    MIDPOINT,
    NEAREST,
    SKEWNESS,
    VARIANCE,
)
from ..engines.moving.extremes import window_extremes
from ..engines.moving.folding import MovingFold
from ..engines.moving.groups import Groups
from ..engines.moving.orders import window_distinct, window_ranks
from ..engines.moving.series import Series
from ._window_rules import WindowRules

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from ..core.columns import Column
    from ..engines.moving.bounds import CountWindows, TimeWindows

    Job = Callable[[Series], None]

METHODS = {
    "linear": LINEAR,
    "lower": LOWER,
    "higher": HIGHER,
    "nearest": NEAREST,
    "midpoint": MIDPOINT,
}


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
) -> Moving:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.

    A `window` of None is everything so far. With `by`, a label for each row, a window holds only
    rows of its own group. With `forward` it starts at each value. `step` keeps every such result.

    >>> moving([0.0, 1e16, -1e16, 1.0], 3).sum()
    [nan, nan, 0.0, 1.0]
    >>> moving([1, 2, 4, 8], 5, times=[0, 3, 4, 20]).max()
    [1, 2, 4, 8]
    >>> moving([1, 10, 2, 20], None, by=["a", "b", "a", "b"]).sum()
    [1, 10, 3, 30]
    """
    table = Table(values, as_int(axis), by is None)
    groups = None if by is None else Groups(by, table.size)
    rules = WindowRules(table, groups, closed or "right", bool(center), bool(forward))
    stride = 1 if step is None else as_int(step)
    if stride < 1:
        raise ValueError("step must be at least 1")
    stride = min(stride, table.size + 1)
    of_pandas = ARRAYS and (
        table.library == "pandas" or (is_column(times) and hasattr(times, "isna"))
    )
    length = duration_of(window, of_pandas)
    least = None if min_periods is None else as_int(min_periods)
    if least is not None and least < 0:
        raise ValueError("min_periods must not be negative")
    if times is None and length is not None:
        times = table.index
        if times is not None and not table.size:
            times = []
        elif times is None or not type_name(times).startswith(("date", "time", "period", "dur")):
            raise ValueError("a window that is a duration needs times, or a pandas index of times")
    if times is not None:
        return Moving(
            rules, rules.by_time(window, length, times), 1 if least is None else least, stride
        )
    if window is None:
        return Moving(
            rules, rules.by_count(2 * table.size + 2), 1 if least is None else least, stride
        )
    if not hasattr(window, "__index__"):
        raise TypeError(f"without times the window must be an integer, not {type(window).__name__}")
    width = as_int(window)
    if width < 0:
        raise ValueError("the window must not be negative")
    if least is not None and least > width:
        raise ValueError(f"min_periods is {least}, more than the window of {width}")
    return Moving(rules, rules.by_count(width), width if least is None else least, stride)


def as_integers(results: list[Any]) -> list[Any]:
    """Return results as integers, but for NaN."""
    return [x if x != x else int(x) for x in results]


class Moving:
    """What `moving` returns. Each method makes one pass over the values."""

    def __init__(
        self,
        rules: WindowRules,
        windows: Callable[[], CountWindows | TimeWindows],
        least: int,
        step: int,
    ) -> None:
        self._table = rules.table
        self._groups = rules.groups
        self._forward = rules.forward
        self._windows = windows
        self._least = min(least, self._table.size + 1)
        self._step = step

    def _arranged(self, column: Column) -> Column:
        """Return a column in the order of the groups."""
        return column if self._groups is None else column.like(self._groups.arranged(column.values))

    def _along(self, column: Column, job: Job, least: int, listed: bool = False) -> Any:
        """Return the results of a job on one column, as a list if `listed` or if the input is."""
        groups = self._groups
        step = self._step if groups is None and self._table.stacked == 1 else 1
        out = [] if listed else self._table.output(len(range(0, len(column.values), step)))
        series = Series(self._arranged(column), self._windows(), least, out, step)
        series.groups = groups
        job(series)
        return out if groups is None else groups.restored(out, self._step)

    def _rebuilt(self, results: list[Any], fewest: float | None, dtype: str = "float64") -> Any:
        """Return results in the kind of the input, where polars tells a gap from a NaN.

        An infinity can make a NaN of a window that has the `fewest` values for a result.
        """

        def gaps(k: int) -> list[bool] | None:
            if fewest is None or not self._table.columns[k].holds_infinity():
                return None
            counts = self._along(self._table.columns[k], Series.counts, 0, True)
            return [not count >= max(fewest, self._least) for count in counts]

        return self._table.rebuilt(results, gaps, dtype, self._step)

    def _numbers(self, job: Job) -> list[Any]:
        """Return the results of a job on each column, which must hold numbers."""
        for column in self._table.columns:
            column.require_numbers()
        return [self._along(column, job, self._least) for column in self._table.columns]

    def _values(self, job: Job, fewest: int) -> Any:
        """Run a job whose results, for a list of integers, are integers."""
        results = self._numbers(job)
        if not self._table.library:
            [column], [found] = self._table.columns, results
            return as_integers(found) if column.integers else list(map(float, found))
        return self._rebuilt(results, fewest)

    def _counted(self, results: list[Any], dtype: str = "float64") -> Any:
        """Return results that count something: in a list, as integers."""
        return (
            self._rebuilt(results, None, dtype) if self._table.library else as_integers(results[0])
        )

    def count(self) -> Any:
        """Return how many values of any kind are present, as integers. O(1) a value."""
        columns = self._table.columns
        return self._counted([self._along(column, Series.counts, 0) for column in columns], "int64")

    def nunique(self) -> Any:
        """Return how many distinct values of any kind are present. O(1) a value.

        >>> moving(["a", "b", "a", "a"], 2).nunique()
        [nan, 2, 2, 1]
        """

        def job(series: Series) -> None:
            series.by_order(window_distinct, ordered=False)

        return self._counted([self._along(c, job, self._least) for c in self._table.columns])

    def sum(self) -> Any:
        """Return the correctly rounded sums. O(1) a value.

        A list of integers gives exact integers. OverflowError if an array would round one.
        """
        return self._values(lambda series: series.sums(False), 0)

    def mean(self) -> Any:
        """Return the means, within one unit in the last place. O(1) a value.

        >>> moving([0.1] * 3, 3).mean()
        [nan, nan, 0.1]
        """
        return self._rebuilt(self._numbers(lambda series: series.sums(True)), 1)

    def _moments(self, kind: int, ddof: float, fewest: float, other: Any = None) -> Any:
        """Run a statistic of moments, of each column or of its pairs with `other`."""
        lost = ddof + 0.0
        if not abs(lost) < inf:
            raise ValueError("ddof must be finite")
        partners = iter(self._partners(other) if kind >= COVARIANCE else ())
        results = self._numbers(lambda series: series.moments(kind, lost, next(partners, None)))
        return self._rebuilt(results, max(fewest, lost // 1 + 1) if other is None else None)

    def _partners(self, other: Any) -> list[Column]:
        """Return, in the order of the groups, the column of `other` for each column."""
        table = self._table
        axis = table.axis if table.library == "numpy" and getattr(other, "ndim", 1) > 1 else 0
        theirs = Table(other, axis, table.stacked > 1)
        if theirs.size != table.size or theirs.shape not in ((), table.shape):
            raise ValueError("other must have the shape of the values, or be one column as long")
        if (
            table.index is not None
            and theirs.index is not None
            and not table.index.equals(theirs.index)
        ):
            raise ValueError("the two indexes differ; align the series first")
        for column in theirs.columns:
            column.require_numbers()
        columns = theirs.columns
        if table.stacked > theirs.stacked:
            columns = [stacked(columns * (table.stacked // len(columns)))]
        return list(map(self._arranged, columns)) * (len(table.columns) // max(len(columns), 1))

    def var(self, ddof: float = 1) -> Any:
        """Return the variances, with a relative error under 1e-9. O(1) a value.

        >>> moving([1e15, 1e15 + 1, 1e15 + 3], 2).var()
        [nan, 0.5, 2.0]
        """
        return self._moments(VARIANCE, ddof, 1)

    def std(self, ddof: float = 1) -> Any:
        """Return the standard deviations, with a relative error under 1e-9. O(1) a value."""
        return self._moments(DEVIATION, ddof, 1)

    def skew(self) -> Any:
        """Return the unbiased skewness, as pandas has it. O(1) a value.

        It is NaN for a constant window, and for fewer than three values.
        """
        return self._moments(SKEWNESS, 0, 3)

    def kurt(self) -> Any:
        """Return the unbiased excess kurtosis, as pandas has it. O(1) a value.

        It is NaN for a constant window, and for fewer than four values.
        """
        return self._moments(KURTOSIS, 0, 4)

    def cov(self, other: Iterable[Any], ddof: float = 1) -> Any:
        """Return the covariances, over the rows where both are present. O(1) a value.

        `other` has the shape of the values, or is one column for all.

        >>> moving([1, 2, 4], 2).cov([10, 20, 10])
        [nan, 5.0, -10.0]
        """
        return self._moments(COVARIANCE, ddof, 1, other)

    def corr(self, other: Iterable[Any]) -> Any:
        """Return the correlations with `other`, as in `cov`. O(1) a value.

        It is NaN where either is constant.
        """
        return self._moments(CORRELATION, 0, 2, other)

    def min(self) -> Any:
        """Return the minima. O(1) a value. Integers are treated as in `sum`."""
        return self._values(lambda series: series.extremes(lambda f: window_extremes(f, False)), 1)

    def max(self) -> Any:
        """Return the maxima. O(1) a value. Integers are treated as in `sum`."""
        return self._values(lambda series: series.extremes(lambda f: window_extremes(f, True)), 1)

    def argmin(self) -> Any:
        """Return how many rows behind each row its window's minimum lies. O(1) a value.

        It is negative if that lies ahead. Of ties, the newest counts.
        """
        return self._counted(self._numbers(lambda series: series.distances(False)))

    def argmax(self) -> Any:
        """Return how many rows behind each row its window's maximum lies. O(1) a value.

        >>> moving([5, 1, 4, 4], 3).argmax()
        [nan, nan, 2, 0]
        """
        return self._counted(self._numbers(lambda series: series.distances(True)))

    def median(self) -> Any:
        """Return the medians. O(log window) a value.

        >>> moving([1.5, 0.25, 4, 2.5], 3).median()
        [nan, nan, 1.5, 2.5]
        """
        return self._rebuilt(self._numbers(lambda series: series.quantiles(0.5, MEDIAN)), 1)

    def quantile(self, q: float, method: str = "linear") -> Any:
        """Return the quantiles at `q`, from 0 to 1. O(log window) a value.

        `method` is NumPy's "linear", "lower", "higher", "nearest" or "midpoint".
        """
        if not 0 <= q <= 1:
            raise ValueError("q must be from 0 to 1")
        if method not in METHODS:
            raise ValueError("method must be one of " + ", ".join(METHODS))
        way = METHODS[method]
        return self._rebuilt(self._numbers(lambda series: series.quantiles(float(q), way)), 1)

    def rank(self, pct: bool = False) -> Any:
        """Return the rank of each window's newest value, from 1. O(log window) a value.

        Ties share their mean. With `pct` it is divided by the count. It is NaN for a missing value.
        A forward window ranks its first value.

        >>> moving([5, 1, 5], 3, min_periods=1).rank()
        [1.0, 1.0, 2.5]
        """
        share = bool(pct)

        def job(series: Series) -> None:
            series.by_order(lambda frame: window_ranks(frame, share, self._forward))

        return self._rebuilt(self._numbers(job), None)

    def fold(self, op: Callable[[Any, Any], Any], *, native: bool | None = None) -> Any:
        """Return the fold of the present values, in order, as `FoldDeque` would. O(1) a value.

        >>> moving(["a", None, "b", "c"], 3, min_periods=1).fold(lambda x, y: x + y)
        ['a', 'a', 'ab', 'bc']
        """
        Operation(op, "op", native)

        def job(series: Series) -> None:
            series.folds(MovingFold(Operation(op, "op", native), series.windows.size))

        return self._rebuilt(
            [self._along(c, job, self._least, True) for c in self._table.columns], 1
        )
