"""SegmentTree and LazySegmentTree against a list and reduce."""

import operator
from functools import reduce

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from rangekit import LazySegmentTree, SegmentTree

from ..support import ops
from ..support.model import Machine, ends, numbers, places, same, tiny

lengths = st.integers(0, 18) | st.sampled_from([31, 32, 33, 63, 64, 65])


def draw_row(data, values):
    size = data.draw(lengths)
    return data.draw(st.lists(values, min_size=size, max_size=size))


class TreeMachine(Machine):
    def folded(self, start, stop):
        return reduce(self.op, self.model[start:stop]) if start < stop else "nothing"

    @precondition(lambda self: self.model)
    @rule(place=places, data=st.data())
    def set_item(self, place, data):
        i = place % len(self.model)
        self.real[i] = self.model[i] = data.draw(self.values)

    @precondition(lambda self: self.model)
    @rule(where=st.lists(places, max_size=9), data=st.data())
    def set_and_get_many(self, where, data):
        indices = [place % len(self.model) for place in where]
        values = [data.draw(self.values) for _ in indices]
        self.real.set_many(indices, values)
        for i, value in zip(indices, values):
            self.model[i] = value
        same(
            self.real.get_many([i - len(self.model) for i in indices]),
            [self.model[i] for i in indices],
        )

    @rule(ends=ends)
    def fold(self, ends):
        same(self.real.fold(*self.span(ends)), self.folded(*self.span(ends)))

    @rule(many=st.lists(ends, max_size=4))
    def fold_many(self, many):
        spans = list(map(self.span, many))
        found = self.real.fold_many([a for a, _ in spans], [b for _, b in spans])
        same(found, [self.folded(*span) for span in spans])

    @rule(ends=ends)
    def searches_see_only_true_folds(self, ends):
        start, stop = self.span(ends)
        seen = []
        found = self.real.max_right(start, lambda fold: seen.append(fold) is None)
        assert found == len(self.model)
        prefixes = [repr(self.folded(start, end)) for end in range(start + 1, found + 1)]
        assert set(map(repr, seen)) <= set(prefixes)
        seen.clear()
        assert self.real.min_left(stop, lambda fold: seen.append(fold) is None) == 0
        assert set(map(repr, seen)) <= {repr(self.folded(begin, stop)) for begin in range(stop)}


class PlainMachine(TreeMachine):
    @initialize(algebra=ops.ALGEBRAS, data=st.data())
    def create(self, algebra, data):
        self.op, first, self.values = algebra
        self.model = draw_row(data, first)
        self.real = SegmentTree(self.model, self.op, identity="nothing")


letters = st.sampled_from("abc")
LAZY = [  # op, apply, compose, values, changes
    (ops.add_modulo, ops.affine_sum, ops.after, st.integers(0, 9), ops.pairs),
    (operator.add, ops.add_to_sum, operator.add, tiny, numbers),
    (min, ops.add_to_extreme, operator.add, tiny, numbers),
    (max, ops.add_to_extreme, operator.add, ops.halves, ops.halves),
    (operator.add, ops.paint, ops.newest, letters, letters),
]


class LazyMachine(TreeMachine):
    @initialize(algebra=st.sampled_from(LAZY), data=st.data())
    def create(self, algebra, data):
        self.op, self.apply, compose, self.values, self.changes = algebra
        self.model = draw_row(data, self.values)
        self.real = LazySegmentTree(
            self.model, self.op, apply=self.apply, compose=compose, identity="nothing"
        )

    @rule(many=st.lists(ends, min_size=1, max_size=3), data=st.data())
    def update_ranges(self, many, data):
        for start, stop in map(self.span, many):
            change = data.draw(self.changes)
            self.real.update(start, stop, change)
            self.model[start:stop] = [self.apply(change, v, 1) for v in self.model[start:stop]]


TestSegmentTree = PlainMachine.TestCase
TestLazySegmentTree = LazyMachine.TestCase


@pytest.mark.parametrize("n", [*range(12), 16, 21, 33])
def test_every_search_over_pending_changes(n):
    for start in range(n + 1):
        for stop in range(start, n + 1):
            for forward in (True, False):
                tree = LazySegmentTree("a" * n, operator.add, apply=ops.paint, compose=ops.newest)
                tree.update(0, n, "b")
                tree.update(n // 3, n, "c")
                text = ("b" * (n // 3)).ljust(n, "c")[start:stop]
                if forward:
                    assert tree.max_right(start, text.startswith) == stop
                else:
                    assert tree.min_left(stop, text.endswith) == start


@pytest.mark.parametrize("n", range(1, 20))
def test_op_sees_only_neighbours_in_order(n):
    def join(left, right):
        assert left[1] == right[0]
        return left[0], right[1]

    tree = SegmentTree([(i, i + 1) for i in range(n)], join)
    for start in range(n):
        tree[start] = (start, start + 1)
        for stop in range(start + 1, n + 1):
            assert tree.fold(start, stop) == (start, stop)


@pytest.mark.parametrize(
    ("op", "values"),
    [
        (min, [1.0, 0.0, -0.0, -0.0, 0.0, 2.0, 1.0]),
        (max, [-1.0, -0.0, 0.0, 0.0, -0.0, -2.0, -1.0]),
        *((op, [-6, 14, 7, 30, 22, -9, 15]) for op in ops.INTEGER_OPS),
    ],
)
def test_every_range_under_a_native_op(op, values):
    values = values * 3
    tree = SegmentTree(values, op)
    for start in range(len(values)):
        for stop in range(start + 1, len(values) + 1):
            same(tree.fold(start, stop), reduce(op, values[start:stop]))


def test_an_empty_fold_needs_an_identity():
    with pytest.raises(ValueError):
        SegmentTree([1], min).fold(1, 1)
    with pytest.raises(ValueError):
        SegmentTree([1], min).fold_many([0], [0])
    assert SegmentTree([], min, identity=None).fold() is None


def test_a_predicate_may_read_the_tree():
    tree = SegmentTree([1, 2, 3, 4], operator.add)
    assert tree.max_right(0, lambda total: total < tree.fold() - tree[0]) == 3
