"""Misuse must raise, and never crash or corrupt."""

import gc
import itertools
import operator
import re
from random import Random

import pytest

from rangekit import FoldDeque, LazySegmentTree, RangeArray, SegmentTree, SortedMultiset, SumTree

from ..support import invariants, ops
from ..support.registry import FOLDING, INTEGER, calls, each, initialise, store, total


@each()
@pytest.mark.parametrize("failed", [False, True])
def test_init_never_ran_or_failed(build, failed):
    kind = type(build([]))
    blank = kind.__new__(kind)
    if failed:
        with pytest.raises(TypeError):
            initialise(blank, build, 5)
    for call in [*calls(blank), blank.__reduce__]:
        if isinstance(blank, dict) and re.search(r" in c|get\(|fromkeys", str(call)):
            continue  # these are the dict's own
        with pytest.raises(RuntimeError):
            call()
    assert "not usable" in repr(blank)


@each()
def test_init_cannot_run_twice(build):
    container = build([1, 2])
    with pytest.raises(RuntimeError):
        initialise(container, build, [3])
    with pytest.raises(RuntimeError):
        container.__setstate__(build([3]).__reduce__()[2])
    assert repr(container) == repr(build([1, 2]))


@each(but={"its constructor takes no values": "RangeMap LineEnvelope MovingWindow"})
def test_the_values_cannot_use_the_container_that_is_being_built(build):
    kind = type(build([]))
    blank = kind.__new__(kind)
    with pytest.raises(RuntimeError):
        initialise(blank, build, (blank.copy() for _ in range(3)))


NO_ITERATION = {"it is not iterable": "RangeMap PointGrid LineEnvelope"}


@each(but=NO_ITERATION | {"its iterators go on": "SortedList SortedSet SortedDict"})
@pytest.mark.parametrize("walk", [iter, reversed])
@pytest.mark.parametrize("taken", [0, 1, 16, 40])
def test_a_change_during_iteration(build, walk, taken):
    container = build(range(40))
    iterator = walk(container)
    for _ in range(taken):
        next(iterator)
    container.setdefault(99, 5) if build.name == "FoldMap" else store(container, 5)
    with pytest.raises(RuntimeError, match="changed during iteration"):
        next(iterator)


@each(but=NO_ITERATION)
def test_queries_during_iteration_are_fine(build):
    container = build(range(300))
    expected = list(container)
    assert len(expected) == 300
    assert [value for value in container if total(container)] == expected


class Meddling:
    """An integer that runs some code when it is converted."""

    def __init__(self, value, action):
        self.value, self.action = value, action

    def __index__(self):
        self.action()
        return self.value


@each(INTEGER)
def test_an_index_that_raises(build):
    container = build([1, 2])
    with pytest.raises(ZeroDivisionError):
        store(container, Meddling(5, lambda: 1 / 0))
    assert container.tolist() == [1, 2]


@pytest.mark.parametrize(
    ("build", "call"),
    [
        (SortedMultiset, operator.getitem),
        (SortedMultiset, SortedMultiset.pop),
        (SortedMultiset, lambda s, i: s.sum(0, i)),
        (SortedMultiset, lambda s, i: s.sum(i)),
        (lambda values: FoldDeque(values, min), operator.getitem),
        (lambda values: FoldDeque(values, min), FoldDeque.drop),
    ],
)
def test_an_index_that_empties_the_container(build, call):
    container = build(range(5000))
    with pytest.raises(IndexError):
        call(container, Meddling(4000, container.clear))
    assert container.tolist() == []


def test_a_batch_whose_list_shrinks_as_it_is_read():
    starts = [0] * 100
    starts[1] = Meddling(0, starts.clear)
    assert RangeArray([7]).sum_many(starts, [1] * 100) == [7] * 100


class Fuse:
    """Wraps functions so that the `left`th call from now of any of them runs `action`."""

    left = -1

    def __init__(self, action):
        self.action = action

    def wrap(self, function):
        def wrapped(*args):
            self.left -= 1
            if self.left == 0:
                self.action()
            return function(*args)

        return wrapped


def scenarios(name, fuse):
    """Return a container of letters that has work put off, and calls that use its functions."""
    op = fuse.wrap(operator.add)
    letters = "abcdefghijklm"
    if name == "FoldDeque":
        deque = FoldDeque("x" + letters, op, maxlen=14)
        deque.popleft()
        return deque, [
            deque.fold,
            lambda: deque.append("z"),
            lambda: deque.appendleft("z"),
            lambda: deque.extend("uvw"),
            lambda: deque.extendleft("uvw"),
        ]
    if name == "SegmentTree":
        tree = SegmentTree(letters, op)
    else:
        tree = LazySegmentTree(
            letters, op, apply=fuse.wrap(ops.paint), compose=fuse.wrap(ops.newest)
        )
        tree.update(3, 7, "p")
        tree.update(2, 12, "q")
    return tree, [
        lambda: tree.fold(1, 10),
        lambda: tree.fold_many([1, 4], [10, 12]),
        lambda: tree.__setitem__(5, "z"),
        lambda: tree.max_right(1, fuse.wrap(bool)),
        lambda: tree.min_left(10, fuse.wrap(bool)),
        lambda: tree.set_many([5, 0], "yz"),
        lambda: tree.set_many(range(9), "yz!yz!yz!"),
        *([lambda: tree.update(1, 10, "z")] if name == "LazySegmentTree" else []),
    ]


@pytest.mark.parametrize("name", FOLDING)
@pytest.mark.parametrize("error", [ZeroDivisionError, RuntimeError, KeyboardInterrupt])
def test_a_function_that_raises_or_reenters_at_any_point_changes_nothing(name, error):
    def action():
        if error is not RuntimeError:
            raise error
        store(container, "!")

    fuse = Fuse(action)
    container, jobs = scenarios(name, fuse)
    before = container.tolist()
    for job in range(len(jobs)):
        for delay in range(1, 200):
            fuse.left = -1
            container, jobs = scenarios(name, fuse)
            fuse.left = delay
            try:
                jobs[job]()
            except error:
                assert (container.fold(), container.tolist()) == ("".join(before), before)
            else:
                break
        assert 1 < delay < 199


@each(FOLDING)
def test_a_value_that_op_rejects_changes_nothing(build):
    container = build([1, 2, 3])
    with pytest.raises(TypeError):
        store(container, "x")
    with pytest.raises(TypeError):
        getattr(container, "appendleft", lambda value: container.__setitem__(2, value))("x")
    assert (container.tolist(), container.fold()) == ([1, 2, 3], 6)


def test_a_finaliser_that_reenters():
    refused = []

    class Value:
        def __del__(self):
            try:
                deque.clear()
            except RuntimeError:
                refused.append(True)

    deque = FoldDeque([], ops.newest, maxlen=2)
    for _ in range(50):
        deque.append(Value())
    assert (len(deque), len(refused)) == (2, 48)


@each()
@pytest.mark.parametrize("period", [1, 3, 7])
def test_a_collection_that_changes_the_container_in_mid_call(build, period):
    container = build(range(1000))
    turns = itertools.count(1)

    def meddle(phase, info):
        if next(turns) % period:
            return
        try:
            getattr(container, "clear", lambda: None)()
            store(container, 1)
        except (IndexError, RuntimeError):
            pass

    threshold = gc.get_threshold()
    gc.callbacks.append(meddle)
    gc.set_threshold(1)
    try:
        for call in [*calls(container), container.__getstate__, lambda: repr(container)]:
            try:
                call()
            except (LookupError, ValueError, RuntimeError):
                pass
    finally:
        gc.set_threshold(*threshold)
        gc.callbacks.remove(meddle)
    getattr(container, "__iadd__", len)([1])
    store(container, 1)
    invariants.check(container)
    assert total(container) == total(container.copy())


@pytest.mark.parametrize("dtype", [int, float])
@pytest.mark.parametrize("options", [{}, {"stratified": True}])
def test_a_sample_is_drawn_from_one_state(dtype, options):
    class Meddler(Random):
        def random(self):
            tree.set_many([0, 1, 2], [1, 0, 999])
            return super().random()

        def getrandbits(self, bits):
            self.random()
            return super().getrandbits(bits)

    tree = SumTree([0, 1, 0], dtype=dtype)
    drawn = tree.sample(256, Meddler(1), **options)
    assert drawn.count(2) > 250 and 1 not in drawn
