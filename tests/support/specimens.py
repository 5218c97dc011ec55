"""The containers stored in tests/pickles, and what each must hold when loaded."""

import math
import operator
from datetime import date

from rangekit import (
    FoldDeque,
    FoldList,
    FoldMap,
    IntervalList,
    LazySegmentTree,
    LineEnvelope,
    MovingWindow,
    PointGrid,
    RampArray,
    RangeArray,
    RangeMap,
    SegmentTree,
    SortedDict,
    SortedList,
    SortedMultiset,
    SortedSet,
    SumGrid,
    SumTree,
    WaveletMatrix,
)

from .ops import add_to_extreme

EDGE = [-(2**63), 0, 5, 5, 2**63 - 1]


def specimens():
    """Return a name for each, with the container."""
    lazy = LazySegmentTree([1, 2, 3], max, apply=add_to_extreme, compose=operator.add, identity=0)
    lazy.update(0, 3, 2)
    line = RangeMap(0.5)
    line.add(date(2026, 3, 1), date(2026, 3, 8), 0.1)
    line.add(date(2026, 3, 6), date(2026, 3, 12), 1e20)
    lines = LineEnvelope(maximize=True)
    lines.add(-(2**63), 5)
    lines.add(1, 2, -3, 4)
    recent = MovingWindow(duration=date(2027, 1, 9) - date(2027, 1, 1), closed="left")
    recent.extend([2**70, None, 0.5], [date(2027, 1, day) for day in (1, 2, 2)])
    return {
        "FoldList": FoldList([1.5, -0.0], max, apply=add_to_extreme, compose=operator.add),
        "WaveletMatrix": WaveletMatrix([0.5, -math.inf], [2**62, -1]),
        "PointGrid": PointGrid([2, 1], [0.5, 3.0], [7, 8]),
        "SumGrid": SumGrid([EDGE, EDGE[::-1]]),
        "MovingWindow": recent,
        "LineEnvelope": lines,
        "SortedList": SortedList([-2.5, 1, 2**70, -1], key=abs),
        "SortedSet": SortedSet([-2.5, 1, 2**70, -1], key=abs),
        "SortedDict": SortedDict(operator.neg, {1: [2], 3: None}),
        "FoldMap": FoldMap({"b": (1, 2), "a": (0, 5)}, max, identity=(), native=True),
        "RangeMap": line,
        "IntervalList": IntervalList([(date(2026, 3, 1), math.inf, [1]), (date.min, date.max)]),
        "SortedMultiset": SortedMultiset(EDGE),
        "RampArray": RampArray(EDGE),
        "RangeArray": RangeArray(EDGE),
        "SumTree-int": SumTree(EDGE),
        "SumTree-float": SumTree([], dtype=float),
        "SumTree-floats": SumTree([0.1, -0.0, 5e-324, 1e308, -2.5]),
        "SegmentTree-floats": SegmentTree([0.1, -0.0, 0.0, math.inf], min, identity=math.inf),
        "FoldDeque-floats": FoldDeque([0.1, -0.0, 1e300], operator.add),
        "SegmentTree": SegmentTree(["a", "b"], operator.add, identity=""),
        "LazySegmentTree": lazy,
        "FoldDeque": FoldDeque([12, 18, 2**70], math.gcd, maxlen=3, identity=0),
    }
