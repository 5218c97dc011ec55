"""`moving`: exact statistics of a moving window, over `engines/moving`."""

from __future__ import annotations

from ..core.arrays import is_column, type_name
from ..core.columns import Table
from ..core.flags import ARRAYS, TYPE_CHECKING
from ..core.machine import INFINITY, as_int
from ..core.times import duration_of, ticks_of
from ..engines.folds.operation import Operation
from ..engines.moving.bounds import CountWindows, TimeWindows
from ..engines.moving.constants import HIGHER, LINEAR, LOWER, MEDIAN, MIDPOINT, NEAREST
from ..engines.moving.folding import MovingFold
from ..engines.moving.orders import window_ranks
from ..engines.moving.series import Series
from ..engines.moving.spreads import window_extremes, window_variances
from ..engines.moving.sums import window_counts

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

SIDES = {
    "right": (False, True),
    "left": (True, False),
    "both": (True, True),
    "neither": (False, False),
}
METHODS = {
    "linear": LINEAR,
    "lower": LOWER,
    "higher": HIGHER,
    "nearest": NEAREST,
    "midpoint": MIDPOINT,
}


def count_windows(size: int, width: int, closed: str, center: bool) -> Callable[[], CountWindows]:
    """Return a maker of the windows of `width` values."""
    left, right = SIDES[closed]
    stop = 1 + ((width - 1) // 2 if center or not width else 0)
    ends = [max(-size - 1, min(end, size + 1)) for end in (stop - width - left, stop - 1 + right)]
    return lambda: CountWindows(size, ends[0], ends[1])


def time_windows(
    size: int, window: Any, length: int | None, times: Any, closed: str, center: bool
) -> Callable[[], TimeWindows]:
    """Return a maker of the windows of a duration, whose `length` is from `duration_of`."""
    ticks, floats, unit = ticks_of(times, length is not None and length < 0)
    if len(ticks) != size:
        raise ValueError(f"there are {len(ticks)} times for {size} values")
    if length is None:
        if unit is not None:
            raise TypeError("with dates or datetimes as times, the window must be a timedelta")
        if not hasattr(window, "__float__"):
            raise TypeError(
                f"the window must be a number or a duration, not {type(window).__name__}"
            )
        if not window >= 0:
            raise ValueError("the window must not be negative or missing")
        if hasattr(window, "__index__"):
            window = as_int(window)
        top, bottom = (1 << 2000, 1) if window == INFINITY else window.as_integer_ratio()
    elif size and (unit is None or length * unit < 0):
        raise TypeError("the window and the times must both be numbers, or durations of one kind")
    else:
        top, bottom = abs(length), abs(unit or 1)
    bottom *= 2 if center else 1
    sides = SIDES[closed]
    back: float
    ahead: float
    if floats:
        back = ahead = top / bottom if top < bottom << 1023 else INFINITY
    else:
        back, ahead = [min((top - (not side)) // bottom, 1 << 64) for side in sides]

    def make() -> TimeWindows:
        return TimeWindows(ticks, floats, back, ahead if center else None, sides[0], sides[1])

    fall = make().first_fall()
    if fall >= 0:
        raise ValueError(f"the times must not fall, but do at position {fall}")
    return make


def moving(
    values: Iterable[Any],
    window: object,
    *,
    times: Iterable[Any] | None = None,
    min_periods: SupportsIndex | None = None,
    closed: str = "right",
    center: bool = False,
    axis: SupportsIndex = 0,
) -> Moving:
    """Return the statistics of the window that ends at each value, as pandas' `rolling` has them.

    `window` is a count; or, with `times` or a pandas index of times, a duration. Missing values are
    skipped, and a window with fewer than `min_periods` present ones gives NaN. Each result has the
    length and kind of `values`.

    >>> moving([0.0, 1e16, -1e16, 1.0], 3).sum()
    [nan, nan, 0.0, 1.0]
    >>> moving([1, 2, 4, 8], 5, times=[0, 3, 4, 20]).max()
    [1, 2, 4, 8]
    """
    closed = closed or "right"
    if closed not in SIDES:
        raise ValueError("closed must be 'right', 'left', 'both' or 'neither'")
    table = Table(values, as_int(axis))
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
        windows = time_windows(table.size, window, length, times, closed, bool(center))
        return Moving(table, windows, 1 if least is None else least)
    if not hasattr(window, "__index__"):
        raise TypeError(f"without times the window must be an integer, not {type(window).__name__}")
    width = as_int(window)
    if width < 0:
        raise ValueError("the window must not be negative")
    if least is not None and least > width:
        raise ValueError(f"min_periods is {least}, more than the window of {width}")
    return Moving(
        table,
        count_windows(table.size, width, closed, bool(center)),
        width if least is None else least,
    )


class Moving:
    """What `moving` returns. Each method makes one pass over the values."""

    def __init__(
        self, table: Table, windows: Callable[[], CountWindows | TimeWindows], least: int
    ) -> None:
        self._table = table
        self._windows = windows
        self._least = min(least, table.size + 1)

    def _run(self, job: Callable[[Series], None], fewest: float = 1, kind: str = "float") -> Any:
        """Do a job on each column. It needs `fewest` present values. `kind` says what it gives.

        That is "float", "count", "rank", "value" (an integer for integers) or "fold".
        """
        table = self._table
        results = [[] for _ in table.columns] if kind == "fold" else table.outputs()
        for column, out in zip(table.columns, results):
            if kind != "fold":
                column.require_numbers()
            job(Series(column, self._windows(), self._least, out))
            if not table.library and (kind == "count" or (kind == "value" and column.integers)):
                out[:] = [x if x != x else int(x) for x in out]
            elif not table.library and kind == "value":
                out[:] = map(float, out)

        def gaps(k: int) -> list[bool] | None:
            """An infinity can make a NaN that is no gap."""
            if kind in ("count", "rank") or not table.columns[k].holds_infinity():
                return None
            counts: list[float] = []
            Series(table.columns[k], self._windows(), 0, counts).each(window_counts)
            return [count < max(fewest, self._least) for count in counts]

        return table.rebuilt(results, gaps, "int64" if kind == "count" else "float64")

    def count(self) -> Any:
        """Return how many values are present, as integers. O(1) a value."""
        return self._run(lambda series: series.each(window_counts), 0, "count")

    def sum(self) -> Any:
        """Return the correctly rounded sums. O(1) a value.

        A list of integers gives exact integers. OverflowError if an array would round one.
        """
        return self._run(lambda series: series.sums(False), 0, "value")

    def mean(self) -> Any:
        """Return the means, within one unit in the last place. O(1) a value.

        >>> moving([0.1] * 3, 3).mean()
        [nan, nan, 0.1]
        """
        return self._run(lambda series: series.sums(True))

    def _spread(self, ddof: float, root: bool) -> Any:
        lost = ddof + 0.0
        if not abs(lost) < INFINITY:
            raise ValueError("ddof must be finite")
        return self._run(
            lambda series: series.variances(
                lambda frame: window_variances(frame, lost, root), lost, root
            ),
            max(1, lost // 1 + 1),
        )

    def var(self, ddof: float = 1) -> Any:
        """Return the variances, with a relative error under 1e-9. O(1) a value.

        >>> moving([1e15, 1e15 + 1, 1e15 + 3], 2).var()
        [nan, 0.5, 2.0]
        """
        return self._spread(ddof, False)

    def std(self, ddof: float = 1) -> Any:
        """Return the standard deviations, with a relative error under 1e-9. O(1) a value."""
        return self._spread(ddof, True)

    def _extreme(self, highest: bool) -> Any:
        return self._run(
            lambda series: series.by_order(lambda f: window_extremes(f, highest), True), 1, "value"
        )

    def min(self) -> Any:
        """Return the minima. O(1) a value. Integers are treated as in `sum`."""
        return self._extreme(False)

    def max(self) -> Any:
        """Return the maxima. O(1) a value. Integers are treated as in `sum`."""
        return self._extreme(True)

    def median(self) -> Any:
        """Return the medians. O(log window) a value.

        >>> moving([1.5, 0.25, 4, 2.5], 3).median()
        [nan, nan, 1.5, 2.5]
        """
        return self._run(lambda series: series.quantiles(0.5, MEDIAN))

    def quantile(self, q: float, method: str = "linear") -> Any:
        """Return the quantiles at `q`, from 0 to 1. O(log window) a value.

        `method` is NumPy's "linear", "lower", "higher", "nearest" or "midpoint".
        """
        if not 0 <= q <= 1:
            raise ValueError("q must be from 0 to 1")
        if method not in METHODS:
            raise ValueError("method must be one of " + ", ".join(METHODS))
        way = METHODS[method]
        return self._run(lambda series: series.quantiles(float(q), way))

    def rank(self, pct: bool = False) -> Any:
        """Return the rank of each window's newest value, from 1. O(log window) a value.

        Ties share their mean. With `pct` it is divided by the count. It is NaN for a missing value.

        >>> moving([5, 1, 5], 3, min_periods=1).rank()
        [1.0, 1.0, 2.5]
        """
        share = bool(pct)
        return self._run(
            lambda series: series.by_order(lambda f: window_ranks(f, share), False), 1, "rank"
        )

    def fold(self, op: Callable[[Any, Any], Any], *, native: bool | None = None) -> Any:
        """Return the fold of the present values, in order, as `FoldDeque` would. O(1) a value.

        >>> moving(["a", None, "b", "c"], 3, min_periods=1).fold(lambda x, y: x + y)
        ['a', 'a', 'ab', 'bc']
        """
        size = self._table.size
        Operation(op, "op", native)
        return self._run(
            lambda series: series.folds(MovingFold(Operation(op, "op", native), size)), 1, "fold"
        )
