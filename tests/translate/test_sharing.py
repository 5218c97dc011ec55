"""Containers that use one function share its translation."""

import gc
import tracemalloc
import weakref

from rangekit import FoldDeque, LazySegmentTree, SegmentTree

from ..support.running import compiled_only

pytestmark = compiled_only


def make_op():
    return lambda a, b: (a[0] + b[0], max(a[1], b[1]))


def many(op, native):
    tracemalloc.start()
    windows = [FoldDeque([], op, maxlen=4, native=native) for _ in range(3000)]
    for turn in range(12):
        for window in windows:
            window.append((turn, -turn))
            window.fold()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert {window.fold() for window in windows} == {(38, -8)}
    return windows, size


def test_many_small_containers_go_native_in_little_memory():
    SegmentTree([(1, 1)], make_op(), native=True)  # the translator's own memory does not count
    op = make_op()
    _, plain = many(op, False)
    first, _ = many(op, None)
    second, size = many(op, None)
    assert all(window.native for window in second) and first
    assert size <= 1.5 * plain


def test_one_container_may_change_shape_without_the_others():
    op = make_op()
    trees = [SegmentTree([(1, 1)] * 9, op, native=True) for _ in range(2)]
    for value in (0.5, 2), (2**70, 0.5), (1, 1):
        trees[0][3] = trees[1][4] = (1, 1)
        trees[0][3] = value
        assert (trees[0].fold()[0], trees[1].fold()) == (8 + value[0], (9, 1))
    assert trees[1].native


def test_a_change_of_a_closure_reaches_all():
    factor = 2

    def apply(change, value, length):
        return value + factor * change

    trees = [
        LazySegmentTree([0] * 9, max, apply=apply, compose=lambda a, b: a + b, native=True)
        for _ in range(3)
    ]
    for tree in trees[:2]:
        tree.update(0, 9, 1)
        assert tree.tolist() == [2] * 9
    factor = 5
    for tree in trees[1:]:
        tree.update(0, 9, 1)
    assert [tree.fold() for tree in trees[1:]] == [7, 5]


def test_the_function_is_freed_with_its_containers():
    op = make_op()
    watcher = weakref.ref(op)
    SegmentTree([(1, 1)] * 3, op, native=True)
    del op
    gc.collect()
    assert watcher() is None
