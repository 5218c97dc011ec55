"""Converting intervals and queries, whose ends are `coordinates` or any other ordered values."""

from __future__ import annotations

from ..interop.arrays import at_position
from ..interop.libraries import listed, listed_with_gaps
from .flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from .batches import same_length
    from .coordinates import (
        ANY_KIND,
        NUMBER_KIND,
        OTHER_KIND,
        Span,
        as_point,
        common_kind,
        key_array,
        key_of_point,
        kind_of_point,
        listed_points,
    )
    from .keys import as_key
    from .lists import prefetch_object, untracked_if_plain
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def is_untimed(kind: str) -> bool:
    """Say whether coordinates of a kind are their own keys."""
    return kind is NUMBER_KIND or kind is OTHER_KIND


def joint_kind(first: str, second: str) -> str:
    """Do as `common_kind`, but let numbers meet other values, such as decimals."""
    if first is not second and is_untimed(first) and is_untimed(second):
        return OTHER_KIND
    return common_kind(first, second)


def as_ends(first: Any, last: Any, kind: str, position: int) -> Span:
    """Convert two ends for a line of some kind. None stays None."""
    span = Span.__new__(Span)
    span.first = span.start = first
    span.last = span.stop = last
    span.kind = NUMBER_KIND
    if type(first) is not int or type(last) is not int:
        span.kind = ANY_KIND
        if first is not None:
            span.first = span.start = as_point(first, kind, position)
            span.kind = kind_of_point(span.first)
            if span.kind is not OTHER_KIND:
                span.start = key_of_point(span.first)
            else:
                as_key(span.first, position)
        if last is not None:
            kind = kind if span.kind is ANY_KIND else span.kind
            span.last = span.stop = as_point(last, kind, position)
            kind = kind_of_point(span.last)
            if kind is not OTHER_KIND:
                span.stop = key_of_point(span.last)
            else:
                as_key(span.last, position)
            span.kind = joint_kind(span.kind, kind)
    return span


def as_interval(first: Any, last: Any, kind: str, position: int) -> Span:
    """Convert the ends of an interval."""
    if first is None or last is None:
        raise TypeError(f"an interval cannot end at None; use math.inf{at_position(position)}")
    span = as_ends(first, last, kind, position)
    if not span.start < span.stop:
        remedy = "; widen empty intervals, or drop them" if span.start == span.stop else ""
        raise ValueError(
            f"the interval {span.first}..{span.last} must have start < stop"
            f"{at_position(position)}{remedy}"
        )
    return span


def as_query(first: Any, last: Any, kind: str, position: int) -> Span:
    """Convert the ends of a range, which may be empty, and where None is no limit."""
    span = as_ends(first, last, kind, position)
    if first is not None and last is not None and span.stop < span.start:
        raise ValueError(
            f"the range {span.first}..{span.last} must have start <= stop{at_position(position)}"
        )
    return span


def as_queries(starts: Iterable[Any], stops: Iterable[Any], kind: str) -> list[Span]:
    """Convert many ranges."""
    spans = listed_points(starts, kind)
    ends = listed_points(stops, kind)
    same_length(len(spans), len(ends))
    for i in range(len(spans)):
        spans[i] = as_query(spans[i], ends[i], kind, i)
    return spans


def as_single(point: Any, kind: str) -> Span:
    """Convert one point, as both ends of a span."""
    if point is None:
        raise TypeError("a point cannot be None")
    span = as_ends(point, point if type(point) is int else None, kind, -1)
    span.stop = span.start
    return span


def as_triple(interval: Any, position: int) -> tuple[Any, ...]:
    """Return the start, the stop and the value of a triple or a pair."""
    if type(interval) is not tuple:
        if isinstance(interval, (str, bytes)) or not hasattr(interval, "__iter__"):
            name = type(interval).__name__
            raise TypeError(f"an interval is a triple or a pair, not {name}{at_position(position)}")
        interval = tuple(listed(interval))
    if len(interval) == 2:
        return interval[0], interval[1], None
    if len(interval) != 3:
        raise ValueError(
            f"an interval has 2 or 3 items, not {len(interval)}{at_position(position)}"
        )
    return interval  # type: ignore[no-any-return]


def field_of(rows: list[Any], at: int) -> list[Any]:
    """Return one field of each of some tuples."""
    fields = []
    for i in range(len(rows)):
        prefetch_object(rows, i + 16)
        fields.append(rows[i][at])
    return fields


class IntervalBatch:
    """Converted `intervals` and their `keys`, for a line of some `kind`."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.keys: list[Any] = []
        self.intervals: list[Any] = []

    def add(self, start: Any, stop: Any, value: Any) -> None:
        """Convert one more."""
        span = as_interval(start, stop, self.kind, len(self.keys))
        self.kind = joint_kind(self.kind, span.kind)
        self.keys.append(untracked_if_plain((span.start, span.stop)))
        self.intervals.append(untracked_if_plain((span.first, span.last, value)))

    def add_rows(self, intervals: Iterable[Any]) -> None:
        """Convert triples and pairs."""
        for interval in listed(intervals):
            start, stop, value = as_triple(interval, len(self.keys))
            self.add(start, stop, value)

    def add_columns(self, starts: Any, stops: Any, values: Any) -> None:
        """Convert columns. That of the values may have gaps, or be None for the rows."""
        if values is not None:
            values = listed_with_gaps(values)
        firsts, lasts = listed_points(starts, self.kind), listed_points(stops, self.kind)
        items = list(range(len(firsts))) if values is None else values
        same_length(len(firsts), len(lasts))
        same_length(len(firsts), len(items))
        if ARRAYS and firsts and self.add_times(starts, stops, firsts, lasts, items):
            return
        for i in range(len(firsts)):
            self.add(firsts[i], lasts[i], items[i])

    def add_times(
        self, starts: Any, stops: Any, firsts: list[Any], lasts: list[Any], items: list[Any]
    ) -> bool:
        """Take the keys of times from their columns, which is far quicker; say whether so."""
        span = as_interval(firsts[0], lasts[0], self.kind, 0)
        if is_untimed(span.kind) or span.first is not firsts[0] or span.last is not lasts[0]:
            return False
        lows, highs = key_array(starts, span.kind), key_array(stops, span.kind)
        if lows is None or highs is None or not (lows < highs).all():
            return False
        self.kind = joint_kind(self.kind, span.kind)
        order = lows.argsort(kind="stable")
        for i, low, high in zip(order.tolist(), lows[order].tolist(), highs[order].tolist()):
            self.keys.append(untracked_if_plain((low, high)))
            self.intervals.append(untracked_if_plain((firsts[i], lasts[i], items[i])))
        return True
