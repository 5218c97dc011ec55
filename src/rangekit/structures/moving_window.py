"""`MovingWindow`: the statistics of `moving`, one value at a time, over `engines/live`."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING
from ..interop.libraries import last_values, require_same_labels
from ..interop.times import NANOSECOND, offset_duration
from .bases.window_arguments import (
    count_ends,
    float_and_rest,
    least_of,
    length_of,
    method_of,
    reach_of,
    sides_of,
    width_of,
)

if not COMPILED:
    from math import fabs

    from ..core.batches import same_length
    from ..core.coordinates import (
        ANY_KIND,
        DURATION_KIND,
        NAIVE_KIND,
        NUMBER_KIND,
        ZONED_KIND,
        common_kind,
        listed_points,
    )
    from ..core.machine import HIGHEST, INFINITY, NAN
    from ..engines.live.horizon import Horizon
    from ..engines.live.window import Window
    from ..engines.moving.constants import MEDIAN
    from ..engines.moving.rounding import interpolated
    from .bases.dense import Dense
    from .bases.samples import (
        as_sample,
        as_time,
        key_of_time,
        kind_of_time,
        require_later,
        samples_of,
    )
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsIndex


class MovingWindow(Dense):
    """MovingWindow(size=None, *, duration=None, min_periods=None, closed='right')\n--\n
    The statistics of the last `size` values, or of those within a `duration`, as they arrive.

    Each equals the last result of `moving` on everything so far, and depends only on the values now
    in the window. The first call of a statistic makes one pass, and appends then keep it up.

    >>> recent = MovingWindow(3)
    >>> recent.extend([1e17, 0.5, 1.5, 4.0])
    >>> recent.mean(), recent.max(), recent.tolist()
    (2.0, 4.0, [0.5, 1.5, 4.0])
    """

    __slots__ = (
        *("_back_", "_closed_", "_delay_", "_horizon_"),
        *("_in_months_", "_kind_", "_least_", "_length_", "_window_"),
    )

    def __init__(
        self,
        size: SupportsIndex | None = None,
        *,
        duration: object = None,
        min_periods: SupportsIndex | None = None,
        closed: str = "right",
    ) -> None:
        self._begin_init_()
        if (size is None) == (duration is None):
            raise TypeError("give either size, a count, or duration")
        if size is not None and not hasattr(size, "__index__"):
            name = type(size).__name__
            raise TypeError(f"size must be an integer, not {name}; for time, give duration")
        sides = sides_of(closed)
        width = None if size is None else width_of(size)
        self._length_ = duration if width is None else width
        self._least_ = min(least_of(min_periods, width), HIGHEST)
        self._closed_ = closed
        self._horizon_: Horizon = None  # type: ignore[assignment]
        self._delay_ = 0 if sides[1] else 1
        if width is None:
            self._set_duration_(offset_duration(duration), sides[0])
        else:
            start, stop = count_ends(min(width, 1 << 62), sides, False)
            self._back_ = 1 - start  # the window's ends, counted back from that of the values
            self._delay_ = 1 - max(start, stop)
        self._window_ = Window()
        self._window_.begin(width is None)
        self._window_.commit()
        self._set_engine_(self._window_)
        self._end_init_(0)

    def _set_duration_(self, duration: Any, closed: bool) -> None:
        top, bottom, span = length_of(duration)
        self._in_months_ = span is not None and span.in_months
        self._kind_ = NUMBER_KIND if span is None else ANY_KIND
        if span is not None and not span.in_months:
            bottom = NANOSECOND
        length, rest = float_and_rest(top, bottom)
        self._horizon_ = Horizon(reach_of(top << 1074, bottom, closed), length, rest, closed)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        values = self._window_.values
        return values.read(values.start + start, values.start + stop)

    def _values_(self) -> list[Any]:
        """Return the values, with those that wait to enter the window."""
        values = self._window_.values
        return values.read(values.start, values.stop)

    def _options_(self) -> dict[str, Any]:
        options = {
            "size" if self._horizon_ is None else "duration": self._length_,
            "min_periods": self._least_,
            "closed": self._closed_,
        }
        times = self._window_.times
        if times is not None:
            options["_clock"] = self._kind_, times.read(times.start, times.stop), self._window_.now
        return options

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        options = dict(options)
        kind, keys, now = options.pop("_clock", (ANY_KIND, None, None))
        samples = samples_of(values, 0, HIGHEST)
        kinds = (ANY_KIND, NUMBER_KIND, NAIVE_KIND, ZONED_KIND, DURATION_KIND)
        kind = kinds[kinds.index(kind)]
        if "duration" in options:
            same_length(len(values), len(keys))
        MovingWindow.__init__(self, **options)
        self._extend_(samples, keys, kind)
        if now is not None:
            self._advance_(now, kind)

    def _check_timed_(self, timed: bool) -> None:
        self._require_init_()
        if timed and self._horizon_ is None:
            raise TypeError("a window of some size takes no times; give it a duration instead")

    def _slide_(self, now: Any, kept: int) -> None:
        """Move the window to the end of the values, and to a time. The last `kept` must stay."""
        window = self._window_
        first = window.values.start
        end = window.values.stop
        if self._horizon_ is None:
            start = max(first, end - self._back_)
            stop = end - self._delay_
        else:
            start = self._horizon_.first_reached(window.times, now, end - kept)
            stop = end
            if self._delay_ and now == window.now:
                stop = first + window.size
            elif self._delay_:
                while stop > start and window.times.at(stop - 1) == now:
                    stop -= 1
        window.slide(start, max(start, stop), now)

    def append(self, value: Any, time: Any = None) -> None:
        """Add a value; with its time, if the window has a duration. A missing one is skipped.

        O(1) amortised, and the cost of the statistics in use. ValueError for an earlier time.
        """
        self._check_timed_(time is not None)
        value = as_sample(value, -1)
        key = None
        if self._horizon_ is not None:
            point = as_time(time, -1)
            kind = kind_of_time(point, self._kind_)
            key = key_of_time(point, self._in_months_)
        with self._lock_():
            if key is not None:
                kind = common_kind(self._kind_, kind)
                require_later(key, self._window_.now, -1)
            self._begin_()
            self._window_.push(value, key)
            self._slide_(key, 1)
            if key is not None:
                self._kind_ = kind
            self._commit_()

    def _extend_(self, samples: list[Any], keys: list[Any] | None, kind: str) -> None:
        if not samples:
            return
        with self._lock_():
            window = self._window_
            if keys is not None:
                kind = common_kind(self._kind_, kind)
                require_later(keys[0], window.now, 0)
            self._begin_()
            if len(samples) > window.size:
                window.forget()
            for i in range(len(samples)):
                window.push(samples[i], None if keys is None else keys[i])
            self._slide_(None if keys is None else keys[len(keys) - 1], 1)
            if keys is not None:
                self._kind_ = kind
            self._commit_()

    def extend(self, values: Iterable[Any], times: Iterable[Any] | None = None) -> None:
        """Append many values, all or none. O(1) each, and the cost of the statistics in use."""
        self._check_timed_(times is not None)
        require_same_labels((values, times))
        if self._horizon_ is None:
            items, skipped = last_values(values, self._back_ + 1)
            self._extend_(samples_of(items, skipped, self._back_ + 1), None, ANY_KIND)
            return
        if times is None:
            raise ValueError("a window of a duration needs times")
        keys = listed_points(times, NAIVE_KIND)
        kind = ANY_KIND
        for i in range(len(keys)):
            point = as_time(keys[i], i)
            kind = common_kind(kind, kind_of_time(point, self._kind_))
            keys[i] = key_of_time(point, self._in_months_)
            require_later(keys[i], keys[i - 1] if i else None, i)
        samples = samples_of(last_values(values, HIGHEST)[0], 0, HIGHEST)
        same_length(len(samples), len(keys))
        self._extend_(samples, keys, kind)

    def _advance_(self, key: Any, kind: str) -> None:
        with self._lock_():
            kind = common_kind(self._kind_, kind)
            require_later(key, self._window_.now, -1)
            if key != self._window_.now:
                self._begin_()
                self._slide_(key, 0)
                self._kind_ = kind
                self._commit_()

    def advance(self, time: Any) -> None:
        """Let time pass with no value, so that old ones leave. O(1) for each that does.

        >>> recent = MovingWindow(duration=10)
        >>> recent.extend([1, 2], [0, 5])
        >>> recent.advance(12)
        >>> recent.sum()
        2
        """
        self._check_timed_(True)
        point = as_time(time, -1)
        self._advance_(key_of_time(point, self._in_months_), kind_of_time(point, self._kind_))

    def clear(self) -> None:
        """Remove every value, and forget the last time. O(n)."""
        with self._lock_():
            self._begin_()
            self._window_.begin(self._horizon_ is not None)
            if self._horizon_ is not None and self._kind_ is not NUMBER_KIND:
                self._kind_ = ANY_KIND
            self._commit_()

    def _has_(self, fewest: int) -> bool:
        """Say whether `min_periods` values are present, and at least the fewest."""
        return self._window_.count() >= max(self._least_, fewest)

    def count(self) -> int:
        """Return how many values are present. O(1)."""
        with self._lock_():
            return self._window_.count()

    def nunique(self) -> float:
        """Return how many distinct values are present. O(1)."""
        with self._lock_():
            if not self._has_(0):
                return NAN
            return self._window_.distinct()

    def sum(self) -> Any:
        """Return the sum: exact for integers, and else correctly rounded. O(1)."""
        with self._lock_():
            window = self._window_
            if not self._has_(0):
                return NAN
            if not window.fractional:
                return window.summed().whole_sum()
            return window.summed().mean(window.present, 1, window.floats)

    def mean(self) -> float:
        """Return the correctly rounded mean. O(1)."""
        with self._lock_():
            window = self._window_
            if not self._has_(1):
                return NAN
            return window.summed().mean(window.present, window.present, window.floats)

    def _variance_(self, ddof: float, root: bool) -> float:
        if not fabs(ddof) < INFINITY:
            raise ValueError("ddof must be finite")
        with self._lock_():
            window = self._window_
            if not self._has_(1):
                return NAN
            return window.summed().variance(window.present, ddof, root, window.floats)

    def var(self, ddof: float = 1) -> float:
        """Return the variance, within a few units in the last place. O(1)."""
        return self._variance_(ddof + 0.0, False)

    def std(self, ddof: float = 1) -> float:
        """Return the standard deviation, within a few units in the last place. O(1)."""
        return self._variance_(ddof + 0.0, True)

    def _extreme_(self, highest: bool) -> Any:
        with self._lock_():
            if not self._has_(1):
                return NAN
            best = self._window_.extreme(highest)
            if type(best) is float:
                return best or 0.0
            return interpolated(best, best, 0) if self._window_.fractional else best

    def min(self) -> Any:
        """Return the minimum: an integer if all are, and else a float. O(1)."""
        return self._extreme_(False)

    def max(self) -> Any:
        """Return the maximum: an integer if all are, and else a float. O(1)."""
        return self._extreme_(True)

    def _quantile_(self, q: float, method: int) -> Any:
        with self._lock_():
            if not self._has_(1):
                return NAN
            return self._window_.quantile(q, method)

    def median(self) -> Any:
        """Return the median. O(log n)."""
        return self._quantile_(0.5, MEDIAN)

    def quantile(self, q: float, method: str = "linear") -> Any:
        """Return the quantile at `q`, from 0 to 1, by one of the methods of `moving`. O(log n)."""
        way = method_of(q, method)
        return self._quantile_(float(q), way)

    def rank(self, pct: bool = False) -> float:
        """Return the rank of the newest value, from 1; with `pct`, over the count. O(log n)."""
        share = bool(pct)
        with self._lock_():
            if not self._has_(1):
                return NAN
            return self._window_.rank() / (self._window_.present if share else 1)
