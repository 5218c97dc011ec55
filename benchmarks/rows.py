"""Which races are run, against whom, and the ratio that each should reach at its size."""

from operator import add

from .races import collections, folds, geometry, idioms, intervals, keyed, numbers
from .timing import alternate

ACL = "ac-library-python"
SORTED = "sortedcontainers"


class Row:
    """One race. With 0 `steps`, there is one for each element."""

    size = 100_000

    def __init__(self, name, peer, target, steps, race, *options):
        self.name, self.peer, self.target, self.steps = name, peer, target, steps
        self.makers = lambda n: race(n, steps, *options)

    def measure(self, n, rounds):
        """Return the nanoseconds of a step, ours and the peer's."""
        return [1e9 * t / (self.steps or n) for t in alternate(self.makers(n), rounds)]


class LargeRow(Row):
    size = 200_000


class MillionRow(Row):
    size = 10**6


class HugeRow(Row):
    size = 2_000_000


def sorted_list_rows(target):
    steps = {"building": 0, "iteration": 10**6, "slice of 100": 10_000, "irange of 100": 10_000}
    return [
        Row(f"SortedList {work}", SORTED, target, count, keyed.sorted_list, "floats", work)
        for work, count in {**steps, "in": 50_000, "pop": 50_000}.items()
    ]


def mixed_row(kind, target):
    name = f"SortedList of {kind}: add + rank + select + remove"
    return Row(name, SORTED, target, 20_000, keyed.sorted_list, kind)


def sorted_rows():
    """Yield the races against sortedcontainers and its rivals."""
    targets = {"integers": 4.5, "floats": 4.5, "tuples": 4.5, "strings": 3}
    targets |= {"datetimes": 2.5, "dates": 2.5, "decimals": 2.5}
    for name in ("SortedDict", "SortedSet", "SortedList"):
        for kind, target in targets.items():
            if name == "SortedDict" or kind in ("integers", "tuples"):
                label = f"{name} of {kind}: insert + delete"
                yield LargeRow(label, SORTED, target, 30_000, collections.churn, name, kind)
    for peer in ("BTrees", "pysorteddict"):
        label = "SortedDict of integers: insert + delete"
        yield LargeRow(label, peer, 1.5, 30_000, collections.churn, "SortedDict", "integers", peer)
    for name, jobs in (
        ("SortedDict", "building, iteration, items, copy, pickling, lookup, view slice of 100"),
        ("SortedSet", "building, copy, pickling, union, lookup, del slice of 10"),
        ("SortedList", "copy, pickling, del slice of 10"),
    ):
        for work in jobs.split(", "):
            target = 1.3 if work in ("building", "iteration") else 0.95
            steps = 0 if work in collections.WHOLE else 5000
            yield LargeRow(f"{name} {work}", SORTED, target, steps, collections.job, name, work)
    for kind in ("floats", "decimals"):
        yield LargeRow(f"Order book of {kind}", SORTED, 1.5, 20_000, collections.order_book, kind)


def interval_rows():
    for peer, target in (("intervaltree", 30), ("quicksectx", 2), ("superintervals", 0.7)):
        yield LargeRow(
            "IntervalList overlapping", peer, target, 10_000, intervals.overlapping, peer
        )
    yield LargeRow("IntervalList add + remove", "intervaltree", 12, 5000, intervals.editing)
    yield LargeRow("IntervalList from_arrays + join, a row", "ncls", 1, 0, intervals.joining)
    yield MillionRow(
        "IntervalList from_arrays + merged, a row", "bioframe", 1, 0, intervals.merging
    )
    for peer, as_tuples in (("NumPy, to tuples", True), ("NumPy, to arrays", False)):
        label = "RangeMap add_many + items, a row"
        yield MillionRow(label, peer, 0.25, 0, intervals.covering, as_tuples)
    yield LargeRow("IntervalList of datetimes", "Plain integers", 0.5, 10_000, intervals.datetimes)
    for shape in intervals.SHAPES:
        yield HugeRow(
            f"Intervals, {shape}", "Plain integers", 0.5, 10_000, intervals.hostile, shape
        )


MULTISET = "SortedMultiset add + rank + select + remove"
AFFINE = "SegmentTree of affine maps: set + fold"
BEST_RUN = "SegmentTree of max-subarrays: set + fold"
LAZY = "LazySegmentTree of sums: affine update + fold"
LAZY_MAX = "LazySegmentTree of maxima: add + fold"
MODULO = "SegmentTree of sums modulo a prime: set + fold"

COMPILED = [
    Row("SumTree add + sum", "acl-cpp-python", 1.2, 100_000, numbers.sum_tree),
    Row("RangeArray add + min", ACL, 50, 3000, numbers.range_array, "atcoder"),
    Row("RangeArray add + min", "NumPy slices", 8, 3000, numbers.range_array, "numpy"),
    Row("RampArray add_ramp + max", "NumPy slices", 5, 1000, numbers.ramp_array),
    Row("RampArray, flat, with alternating signs", "NumPy slices", 5, 300, numbers.ramp_array, 1),
    Row(MULTISET, SORTED, 6, 30_000, numbers.multiset),
    Row("SegmentTree(min) set + fold", "pysegmenttree", 1.8, 100_000, folds.segment_tree),
    Row(MODULO, ACL, 2, 10_000, folds.segment_tree, "atcoder", folds.add_modulo),
    Row(AFFINE, ACL, 10, 10_000, folds.record_tree, "affine"),
    Row(AFFINE, "C++", 1 / 3, 10_000, folds.record_tree, "affine", "C++"),
    Row(BEST_RUN, ACL, 10, 10_000, folds.record_tree, "best_run"),
    Row(BEST_RUN, "C++", None, 10_000, folds.record_tree, "best_run", "C++"),
    Row(LAZY_MAX, ACL, 2, 3000, folds.lazy_tree),
    Row(LAZY, ACL, 20, 3000, folds.affine_sums),
    Row(LAZY, "C++", 1 / 3, 3000, folds.affine_sums, "C++"),
    *(
        Row(f"Idiom: {name}", "Plain integers", 0.5, 20_000, idioms.idiom, name)
        for name in idioms.IDIOMS
    ),
    Row("FoldDeque(min, maxlen=1000) append + fold", "rolling.Min", 3, 0, folds.window),
    Row("rolling(array, 1000, min), a value", "bottleneck", 1.5, 5 * 10**6, folds.rolling_array),
    Row("FoldList(add) insert + fold + pop", "SegmentTree", 0.3, 50_000, folds.fold_list),
    *map(mixed_row, ("floats", "integers", "strings", "tuples"), (6, 6, 3, 3)),
    *sorted_list_rows(1),
    *sorted_rows(),
    *interval_rows(),
    LargeRow("FoldMap(add) set + fold", "SortedDict", 3, 30_000, keyed.fold_map),
    LargeRow("RangeMap add + max", "RangeArray", 1 / 3, 20_000, keyed.range_map),
    Row("RangeMap of floats: add + max", "RangeArray", None, 20_000, keyed.range_map, None, 0.1),
    Row("RangeMap add + max", "staircase", None, 5, keyed.range_map, "staircase"),
    Row("RangeMap add + max", "intervaltree", None, 5, keyed.range_map, "intervaltree"),
    Row("SumGrid add + sum", "NumPy slices", 10, 5_000, numbers.sum_grid),
    Row("WaveletMatrix building", "wavelet-matrix", 3, 0, geometry.wavelet, "building"),
    Row("WaveletMatrix kth", "wavelet-matrix", 2, 50_000, geometry.wavelet, "kth"),
    Row("WaveletMatrix count", "wavelet-matrix", 2, 50_000, geometry.wavelet, "count"),
    Row("LineEnvelope add + at", "C++", None, 0, geometry.envelope, "C++"),
    Row("LineEnvelope add + at", "C++ twice, and two calls", 1, 0, geometry.envelope, "calls"),
]
BUNDLED = [
    Row("SumTree add + sum", ACL, 1, 50_000, numbers.sum_tree, "atcoder"),
    Row("RangeArray add + min", ACL, 1, 30_000, numbers.range_array, "atcoder"),
    Row(MULTISET, SORTED, 1, 50_000, numbers.multiset),
    Row("SegmentTree(min) set + fold", ACL, 1, 50_000, folds.segment_tree, "atcoder"),
    Row("SegmentTree(add) set + fold", ACL, 1, 50_000, folds.segment_tree, "atcoder", add),
    Row(MODULO, ACL, 1, 50_000, folds.segment_tree, "atcoder", folds.add_modulo),
    Row("SegmentTree of affine maps: set + fold", ACL, 1, 30_000, folds.record_tree, "affine"),
    Row(LAZY_MAX, ACL, 1, 30_000, folds.lazy_tree),
    Row(LAZY, ACL, 1, 20_000, folds.affine_sums),
    *map(mixed_row, ("floats", "integers", "strings", "tuples"), [0.9] * 4),
    *sorted_list_rows(0.9),
]
