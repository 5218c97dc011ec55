"""Every public container, registered once for the tests of the rules that all share.

An entry is source text, so that it can also run inside a bundle. In it, `c` is the container.
"""

import operator
import re
from dataclasses import dataclass
from functools import partial

import pytest

import rangekit

PRELUDE = """
import operator
from operator import add
from random import Random
from itertools import tee
def add_to_sum(change, total, length): return total + change * length
def twice(values):
    return tee(values) if values.__class__.__name__ == 'generator' else (values, values)
def lined(envelope, values):
    for value in list(values)[:9]: envelope.add(-value, value * value)
    return envelope
def extended(window, values):
    window.extend(values)
    return window
def timed(window, values):
    window.extend(values, [960 + 40 * i // len(values) for i in range(len(values))])
    return window
def filled(line, values):
    line.add_many(range(len(values)), range(1, len(values) + 1), values)
    return line
"""


def add_to_sum(change, total, length):
    return total + change * length


@dataclass(frozen=True)
class Entry:
    """`make` builds one from `values`, and `prepare` then puts work off in it.

    `reads` and `writes` together call every public method. `cheap` are the reads that leave it
    usable when they are interrupted. `store` puts `value` in, and `total` sums all.
    """

    make: str
    reads: str
    writes: str
    store: str
    total: str
    traits: str
    prepare: str = "None"
    cheap: str = ""
    refused: str = ""  # methods that only raise or warn

    @property
    def name(self):
        return re.search(r"[A-Z]\w+", self.make)[0]

    def calls(self, which):
        return [call.strip() for call in which.split(";") if call.strip()]

    def __call__(self, values):
        return run(self.make, values=values)


def run(source, **names):
    """Evaluate an expression of an entry."""
    return eval(source, {**NAMES, **names})


DENSE = "c[3]; c[2:9]; c.tolist(); list(c); list(reversed(c)); c.copy().tolist();"
RANGED = "c.min(1, 37); c.max(2, 38); c.argmin(3, 39); c.argmax(); c.sum(1, 35);"
RANGED += "c.min_many([0], [9]); c.max_many([1], [39]); c.sum_many([0], [40]); c.get_many([3]);"
POINTS = "operator.setitem(c, 5, 99); c.swap(1, 30); c.add(2, 39, 7);"
TREE = "c.fold(1, 12); c.native in (0, 1); c.fold_many([1], [9]); c.get_many([7]);"
TREE += "c.max_right(1, lambda s: s < 30); c.min_left(12, lambda s: s < 30);"
TREE_WRITES = "operator.setitem(c, 5, 99); c.set_many([1, 9], [50, 60]);"
WEIGHTS = "c.sum(1, 30); c.min(1, 9); c.max(); c.search(9); c.search_many([1, 9]); c.get_many([3]);"
WEIGHTS += "c.sum_many([1], [30]); c.sample(3, Random(1)); c.dtype;"
WEIGHT_WRITES = "operator.setitem(c, 5, 99); c.add(3, 4); c.set_many([1, 30], [7, 8]); c.append(5);"
WEIGHT_WRITES += "c.extend(range(30)); c.sample(2, Random(1), replace=False)"
ORDERED = "5 in c; c.index(c.floor(9)); c.bisect_left(2.5); c.bisect_right(9); c.bisect(9); c.key;"
ORDERED += "c.bisect_key_left(1); c.bisect_key_right(1); c.bisect_key(1); c.ceiling(7);"
ORDERED += "c.floor_key(7); c.ceiling_key(7); list(c.irange(3, 9)); list(c.irange_key(3));"
ORDERED += "list(c.islice(2, 5)); c.lower(7); c.higher(7);"
SET_FIRST = "operator.setitem(c, 0, value)"

ENTRIES = {
    "SortedMultiset": Entry(
        "SortedMultiset(values)",
        DENSE + "5 in c; c.count(5); c.bisect_left(2.5); c.bisect_right(9); c.floor(7);"
        "c.ceiling(7); list(c.irange(3, 9)); c.sum(1, 9); c.distance_to(4);"
        "c.distance_to_multiples(5); c.lower(7); c.higher(7)",
        "c.add(7); c.update(range(40)); c.remove(5); c.discard(6); c.pop(3); c.shift(9);"
        "operator.delitem(c, slice(2, 5)); c.clear()",
        "c.add(value)",
        "c.sum()",
        "dense integer",
        prepare="c.update([3, 50])",
    ),
    "RampArray": Entry(
        "RampArray(values)",
        DENSE + RANGED,
        POINTS + "c.add_ramp(1, 39, 5, -3)",
        SET_FIRST,
        "c.sum()",
        "dense integer ranged",
        prepare="c.add_ramp(0, 40, 3, -2), c.min(), c.sum()",
        cheap="c[3]; c.sum(1, 35)",
    ),
    "RangeArray": Entry(
        "RangeArray(values)",
        DENSE + RANGED + "c.find_at_least(20, 1); c.find_at_most(9, 1)",
        POINTS + "c.assign(1, 38, 4); c.clamp(0, 40, 9, 20); c.add_many([0, 3], [39, 9], [1, 2])",
        SET_FIRST,
        "c.sum()",
        "dense integer ranged",
        prepare="c.add(1, 39, 3)",
        cheap="c[3]; c.min(1, 37)",
    ),
    "SumTree": Entry(
        "SumTree(values)",
        DENSE + WEIGHTS,
        WEIGHT_WRITES,
        SET_FIRST,
        "c.sum()",
        "dense integer ranged",
        prepare="c.min()",
        cheap=WEIGHTS,
    ),
    "SumTree-float": Entry(
        "SumTree(values, dtype=float)", WEIGHTS, WEIGHT_WRITES, SET_FIRST, "c.sum()", "variant"
    ),
    "SegmentTree": Entry(
        "SegmentTree(values, add)",
        DENSE + TREE,
        TREE_WRITES,
        SET_FIRST,
        "c.fold()",
        "dense folding ranged",
        cheap="c[3]; c.fold(1, 12)",
    ),
    "LazySegmentTree": Entry(
        "LazySegmentTree(values, add, apply=add_to_sum, compose=add)",
        DENSE + TREE,
        TREE_WRITES + "c.update(3, 29, 5)",
        SET_FIRST,
        "c.fold()",
        "dense folding ranged",
        prepare="c.update(0, 40, 1), c.update(2, 35, 2)",
    ),
    "FoldDeque": Entry(
        "FoldDeque(values, add)",
        DENSE + "c.fold(); c.maxlen; c.native in (0, 1)",
        "c.append(5); c.appendleft(6); c.extend([1, 2]); c.extendleft(range(9)); c.pop();"
        "c.popleft(); c.drop(30); c.dropleft(3); c.clear()",
        "c.append(value)",
        "c.fold()",
        "dense folding",
        prepare="c.popleft()",
        cheap="c[3]; c.fold()",
    ),
    "SortedList": Entry(
        "SortedList(values)",
        DENSE + ORDERED + "c.count(5); c == [1]",
        "c.add(7); c.update(range(40)); c.update([1, 1]); c.remove(5); c.discard(6); c.pop(3);"
        "operator.delitem(c, slice(2, 28)); c.clear()",
        "c.add(value)",
        "sum(c)",
        "keyed",
        prepare="c.update([3] * 9), c.update([4] * 3)",
        cheap="c[3]; 5 in c; c.bisect(9)",
        refused="append extend insert reverse",
    ),
    "SortedSet": Entry(
        "SortedSet(values)",
        DENSE + ORDERED + "c.count(5); c == {1}; c.union([99]); c.difference([3]);"
        "c.intersection([3]); c.symmetric_difference([3, 99]); c.isdisjoint([3]); c.issubset([3]);"
        "c.issuperset([3])",
        "c.add(7.5); c.update(range(90)); c.update([1.5]); c.remove(5); c.discard(6); c.pop(3);"
        "c.difference_update([8, 9]); c.symmetric_difference_update([10, 0.5]);"
        "c.intersection_update(range(30)); operator.delitem(c, slice(2, 18)); c.clear()",
        "c.add(value)",
        "sum(c)",
        "keyed",
        cheap="c[3]; 5 in c; c.bisect(9)",
    ),
    "SortedDict": Entry(
        "SortedDict(enumerate(values))",
        "list(c.items());" + ORDERED + "list(c); c.keys()[3]; c.values()[2:9]; c.peekitem();"
        "c.get(3); c.copy() == c; c.fromkeys([len(c)]); c | {1: 2}",
        "operator.setitem(c, 2.5, 99); c.setdefault(50, 1); c.update({5: 1, 2.25: 1}); c.pop(6);"
        "c.popitem(); operator.delitem(c, 7); operator.delitem(c.keys(), slice(2, 28)); c.clear()",
        "operator.setitem(c, 0, value)",
        "sum(c.values())",
        "keyed",
        cheap="5 in c; c.bisect(9)",
        refused="iloc",
    ),
    "FoldMap": Entry(
        "FoldMap(enumerate(values), add, identity=0)",
        "c.get(3); list(c.items()); c.fold(1, 30); list(c.keys()); list(c.values()); list(c);"
        "c.find(lambda s: s > 99, 2); c.floor(7); c.ceiling(7); c.lower(7); c.higher(7);"
        "c.bisect_left(3); c.bisect_right(3); list(c.items_between(2, 9));"
        "list(c.irange(3, 9)); c.peekitem(); 5 in c; c.copy() == c; c.native in (0, 1)",
        "operator.setitem(c, 2.5, 99); c.setdefault(50, 1); c.update({5: 1, 2.25: 1}); c.pop(6);"
        "c.popitem(); operator.delitem(c, 7); c.drop(2, 30); c.clear()",
        "operator.setitem(c, 0, value)",
        "c.fold()",
        "keyed",
        prepare="c.update({i / 9: i for i in range(1, 7)}), c.pop(20)",
        cheap="c.get(3); c.fold(1, 30)",
    ),
    "RangeMap": Entry(
        "filled(RangeMap(0.0), values)",
        "c[3]; list(c.items()); c.min(1, 30); c.max(); c.find_at_least(9, 1); c.find_at_most(5, 9);"
        "c.find_gap(3, 9, 2); c.get_many([1]); c.min_many([1], [9]); c.max_many([1], [9]);"
        "c.default; c.dtype; len(c.copy())",
        "c.add(2.5, 30, 7); c.add(1, 2, 2.0**-99); c.assign(3, 28, 4);"
        "c.add_many([0, 3], [39, 9], [1, 2])",
        "c.assign(0, 1, value)",
        "c.integral(0, 99)",
        "keyed",
        cheap="c[3]; c.min(1, 30)",
    ),
    "IntervalList": Entry(
        "IntervalList((i, i + 3, value) for i, value in enumerate(values))",
        DENSE + "c.at(5); c.overlapping(3, 30); c.within(2, 9); c.count(3, 9); c.before(20);"
        "c.after(20); c.merged(); c.count_many([1], [9]); c.overlapping_many([1], [9]);"
        "c.at_many([3, 9]);"
        "(1, 4, 1) in c; c == c.from_arrays([0], [len(c) + 1])",
        "c.add(2.5, 9, 1); c.update([(1, 2, 0)] * 3); c.update([(7, 8, 0)] * 40);"
        "c.remove(*c[9]); c.discard(*c[0]); c.clear()",
        "c.add(0, 1, value)",
        "sum(value for _, _, value in c.overlapping())",
        "keyed",
        prepare="c.count(1, 2), c.update([(4, 9, 0)] * 9)",
        cheap="c[3]; c.at(5); c.count(3, 9)",
    ),
    "FoldList": Entry(
        "FoldList(values, add, apply=add_to_sum, compose=add, identity=0)",
        "c[3]; c.tolist(); c[2:19].fold(); c.fold(1, 22); (c + c.copy()).fold(); c.count(4);"
        "c.index(c[1]); c.max_right(1, lambda s: s < 30); c.min_left(12, lambda s: s < 30);"
        "c.repeat(len(c), 9, add).fold(); c.native in (0, 1)",
        "operator.setitem(c, 5, 99); c.insert(3, 1); c.append(2); c.extend([1, 2]); c.pop(4);"
        "c.remove(c[2]); c.reverse(3, 22); c.assign(2, 9, 1); c.update(1, 25, 2);"
        "operator.delitem(c, slice(2, 12)); c.clear()",
        SET_FIRST,
        "c.fold()",
        "editable",
        prepare="c.update(0, 40, 1), c.reverse(5, 30)",
        cheap="c[3]; c.fold(1, 22)",
    ),
    "WaveletMatrix": Entry(
        "WaveletMatrix(values)",
        DENSE + "c.kth(1, 30, 4); c.count(1, 30, 4, 9); c.floor(1, 9, 4.5); c.ceiling(1, 9, 4.5);"
        "c.lower(1, 9, 4); c.higher(1, 9, 4);"
        "c.kth_many([1], [9], 0); c.count_many([1], [9], 3); c.sum_many([1], [9], None, [7])",
        "c.add_weight(3, 5)",
        "c.add_weight(0, value)",
        "c.sum(0, len(c))",
        "fixed",
        cheap="c.kth(1, 30, 4); c.count(1, 30, 4, 9)",
    ),
    "PointGrid": Entry(
        "PointGrid(*twice(values))",
        "c.count(1, 30, 4, 9); c.count_many([1], [9], [0], [5]); c.sum_many([1], [9], [0], [5]);"
        "len(c.copy())",
        "c.add_weight(3, 5)",
        "c.add_weight(0, value)",
        "c.sum(0, 99, 0, 99)",
        "fixed",
        cheap="c.count(1, 30, 4, 9)",
    ),
    "SumGrid": Entry(
        "SumGrid([value, 1, 2] for value in values)",
        "c[3, 1]; c.shape; c.tolist(); list(c); c.sum(1, 30, 0, 2); len(c.copy());"
        "c.sum_many([1], [9], [0], [3])",
        "c.add(3, 1, 5); operator.setitem(c, (5, 0), 99)",
        "operator.setitem(c, (0, 0), value)",
        "c.sum(0, len(c), 0, 1 if len(c) else 0)",
        "fixed",
        cheap="c[3, 1]; c.sum(1, 30, 0, 2)",
    ),
    "MovingWindow": Entry(
        "extended(MovingWindow(10**4, min_periods=0), values)",
        "c.count(); c.nunique(); c.sum(); c.mean(); c.var(); c.std(); c.min(); c.max(); c.median();"
        "c.quantile(0.3); c.rank(); c.tolist(); list(c); len(c.copy())",
        "c.append(5); c.extend([1, 2]); c.clear()",
        "c.append(value)",
        "c.sum()",
        "live",
        prepare="c.mean(), c.min(), c.max(), c.median(), c.nunique()",
        cheap="c.mean(); c.max(); c.median()",
    ),
    "MovingWindow-timed": Entry(
        "timed(MovingWindow(duration=30), values)",
        "c.mean(); c.max(); c.median(); c.nunique(); c.tolist()",
        "c.append(5, 10**3); c.extend([1, 2], [1003, 1003]); c.advance(1031)",
        "c.append(value, 2000)",
        "c.sum()",
        "variant",
        prepare="c.mean(), c.min(), c.max(), c.median(), c.nunique()",
        cheap="c.mean(); c.max(); c.median()",
    ),
    "LineEnvelope": Entry(
        "lined(LineEnvelope(), values)",
        "c.at(3); c.at_many([-5, 50]); c.at(2**40); len(c.copy())",
        "c.add(-3, 1); c.add(0, -999, 2, 9)",
        "c.add(0, value)",
        "c.at(7)",
        "lines",
        cheap="c.at(3)",
    ),
}
STATISTICS = "count() sum() mean() var() std(0) min() max() median() quantile(0.3) rank() fold(add)"
STATISTICS += " argmin() argmax() nunique() skew() kurt()"
# Public names that are tested with another container: its subclasses and its views.
PARTS = {
    "SortedList": ["SortedKeyList", "SortedListWithKey"],
    "moving": ["Moving"],
    "SortedDict": ["SortedKeysView", "SortedValuesView", "SortedItemsView"],
}
FUNCTIONS = {
    "moving": ";".join(
        f"moving({data}, 4, min_periods=1, times={times}).{call}"
        for data, times in (
            ("[0.1, None, 1e30, 2.5, -3.0, 0.7]", None),
            ("[2**70, 1, 5]", [0, 1, 4]),
        )
        for call in STATISTICS.split()
    ),
    "rolling": "rolling(range(40), 7, add); rolling([0.5, 2.0, 1.0], 2, min)",
}
NAMES = {name: getattr(rangekit, name) for name in rangekit.__all__}
exec(PRELUDE, NAMES)
NAMES.update(add_to_sum=add_to_sum, operator=operator)  # this one can be pickled


def having(trait):
    return [name for name, entry in ENTRIES.items() if trait in entry.traits.split()]


INTEGER, FOLDING, RANGED = having("integer"), having("folding"), having("ranged")
MAIN = [name for name in ENTRIES if name not in having("variant")]


def each(names=None, but=None):
    """Run a test with `build` for each named entry, by default for every container.

    `but` maps a reason to the names of the containers that it excuses.
    """
    excused = " ".join((but or {}).values()).split()
    assert set(excused) <= set(MAIN)
    names = [name for name in names or MAIN if name not in excused]
    return pytest.mark.parametrize("build", [ENTRIES[name] for name in names], ids=names)


FOLDED = each([*FOLDING, "FoldList", "FoldMap"])
NO_SEQUENCE = {
    "it is no sequence of values": "FoldMap SortedDict RangeMap IntervalList PointGrid LineEnvelope"
    " SumGrid MovingWindow"
}
NO_VALUES = {
    "it is built from no column of values": "FoldMap SortedDict RangeMap IntervalList LineEnvelope"
    " SumGrid MovingWindow"
}


def contents(container):
    """Return all that a container holds, whatever its kind."""
    return repr(container.__getstate__()[1:3])


def entry_of(container):
    return next(ENTRIES[c.__name__] for c in type(container).__mro__ if c.__name__ in ENTRIES)


def store(container, value):
    """Put a value in: over the first one, or as one more."""
    run(entry_of(container).store, c=container, value=value)


def total(container):
    return run(entry_of(container).total, c=container)


def calls(container):
    """Return a call of every public method and operator."""
    entry = entry_of(container)
    return [
        partial(run, call, c=container) for call in entry.calls(f"{entry.reads};{entry.writes}")
    ]


def initialise(blank, entry, values):
    """Run the `__init__` that an entry's `make` would."""
    make = entry.make.replace("filled(RangeMap(0.0), values)", "RangeMap(str(values))")
    make = make.replace("lined(LineEnvelope(), values)", "LineEnvelope(maximize=Unsure())")
    make = re.sub(r"extended\(MovingWindow.*", "MovingWindow(str(values))", make)
    run(
        make,
        Unsure=type("Unsure", (), {"__bool__": None}),
        values=values,
        **{entry.name: partial(type(blank).__init__, blank)},
    )


def public_methods(kind):
    return [name for name in dir(kind) if name[0] != "_" and callable(getattr(kind, name))]
