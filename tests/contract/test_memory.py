"""Running out of memory, and not leaking it."""

import contextlib
import gc
import operator
import sys
import tracemalloc
import weakref
from collections import namedtuple
from itertools import count
from random import Random

import numpy as np
import pytest
import sortedcontainers

from rangekit import FoldDeque, RampArray, RangeArray, SegmentTree, SortedMultiset, SumTree, rolling

from ..support import invariants
from ..support.registry import (
    ENTRIES,
    FOLDED,
    FOLDING,
    NAMES,
    calls,
    contents,
    each,
    run,
    store,
    total,
)
from ..support.running import caps_memory, compiled_only, python


@caps_memory
@pytest.mark.parametrize("kind", ["SortedMultiset()", "FoldDeque([], max)"])
def test_growing_until_memory_runs_out(kind):
    code = f"""
import resource
from rangekit import *
container = {kind}
grow = getattr(container, "update", None) or container.extend
batch = [7] * 50_000
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 24 * 2**20, resource.RLIM_INFINITY))
done = 0
try:
    while True:
        grow(batch)
        done += len(batch)
except MemoryError:
    resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
print(done > 0, len(container) == done, container.pop())
"""
    assert python(code) == "True True 7\n"


def waiting_members():
    members = SortedMultiset(range(2000))
    members.update(range(900))
    return members


def full_leaves():
    members = SortedMultiset()
    for value in range(64 + 32 * 31):
        members.add(value)
    return members


FAILING = [
    (full_leaves, lambda s: s.add(10**6)),
    (waiting_members, lambda s: s.pop()),
    (waiting_members, lambda s: s.update(range(5000))),
    (waiting_members, lambda s: s.distance_to_multiples(3)),
    (waiting_members, lambda s: s.copy()),
    (lambda: RampArray(range(500)), lambda a: (a.min(), a.sum())),
    (lambda: RampArray([-(2**63), *range(500)]), lambda a: a.add(1, 2, -1)),
    (lambda: RangeArray(range(50)), lambda a: a.add_many([0, 1], [9, 9], [1, 1000])),
    (lambda: SumTree([1.0] * 50), lambda t: t.set_many([0, 1], [2.0, 3.0])),
    (lambda: SumTree([1] * 50), lambda t: t.set_many([0, 1], [2**62, 2**62])),
    (lambda: FoldDeque([999] * 20, operator.add), lambda d: d.extendleft([999] * 40)),
    (lambda: FoldDeque([2**62], operator.add), lambda d: d.append(2**62)),
    (lambda: SegmentTree([2**59] * 9, operator.add), lambda t: t.__setitem__(3, 2**63 - 1)),
    (lambda: SumTree([1] * 16), lambda t: t.extend([2**62] * 9)),
    (lambda: SegmentTree([999] * 9, operator.add), lambda t: t.set_many([1, 2], 2**62)),
    (lambda: ENTRIES["LazySegmentTree"]([999] * 9), lambda t: t.update(1, 8, 2**62)),
]


@compiled_only
@pytest.mark.parametrize(("make", "call"), FAILING)
def test_each_allocation_may_fail(make, call):
    capi = pytest.importorskip("_testcapi")
    before = make().tolist()
    for failing in count():
        container = make()
        capi.set_nomemory(failing, failing + 1)
        try:
            call(container)
        except MemoryError:
            pass
        else:
            break
        finally:
            capi.remove_mem_hooks()
        assert (container.tolist(), total(container)) == (before, sum(before))
    assert failing > 0


def is_refused(code, names, failing):
    """Run some code while one allocation fails; say whether it raised MemoryError."""
    capi = pytest.importorskip("_testcapi")
    capi.set_nomemory(failing, failing + 1)
    try:
        eval(code, names)
    except MemoryError:
        return True
    finally:
        capi.remove_mem_hooks()
    return False


@compiled_only
@each(ENTRIES)
@pytest.mark.parametrize("size", [48, 200])
def test_every_call_may_run_out_of_memory(build, size):
    """A failure leaves the old contents. One that the call gets over leaves the new."""

    def fresh():
        container = build(range(1000, 1000 + size) if "keyed" not in build.traits else range(size))
        run(build.prepare, c=container)
        return container

    for call in build.calls(f"{build.writes};{build.total};{build.reads}"):
        code = compile(call.replace("c.remove(5)", "c.remove(c[5])"), "", "eval")
        before = contents(done := fresh())
        eval(code, {**NAMES, "c": done})
        failing = served = 0
        while served < 4:
            container = fresh()
            refused = is_refused(code, {**NAMES, "c": container}, failing)
            assert contents(container) == (before if refused else contents(done)), (call, failing)
            served = 0 if refused else served + 1
            failing += 1 + failing // 40
        invariants.check(container)


def traced():
    """Return the bytes in use, without garbage and the names in the interpreter's caches."""
    gc.collect()
    getattr(sys, "_clear_internal_caches", getattr(sys, "_clear_type_cache", None))()
    return tracemalloc.get_traced_memory()[0]


def churn(container, value, rounds):
    rng = Random(0)
    for _ in range(rounds):
        store(container, value if rng.random() < 0.5 else rng.randrange(10**12))
        total(container)
        if len(container) > 41 and hasattr(container, "pop"):
            getattr(container, "popleft", container.pop)()
        elif len(container) > 41 and hasattr(container, "overlapping"):
            container.remove(*container[0])
        if hasattr(container, "get_many"):
            container.get_many(np.array([0]))
        with contextlib.suppress(LookupError, TypeError):
            container[value]
        assert len(container.copy()) < 43
        rolling([value, 1.5], 1, min)


@each(
    but={
        "it keeps every line that it is given": "LineEnvelope",
        "its own test does": "MovingWindow",
    }
)
def test_a_long_churn_grows_neither_memory_nor_reference_counts(build):
    value = int("9" * 13)
    watched = (value, operator.add, min, type(build([])))
    container = build(range(40))
    tracemalloc.start()
    try:
        readings = []
        for rounds in (100, 300, 300):
            churn(container, value, rounds)
            readings.append([traced(), *map(sys.getrefcount, watched)])
    finally:
        tracemalloc.stop()
    # A leak shows in both periods. One of the interpreter's own tables may grow in either.
    growth = [min(middle - first, last - middle) for first, middle, last in zip(*readings)]
    assert growth[0] < 4000  # leaking 16 bytes a round would exceed this
    assert max(growth[1:]) < 50


@pytest.mark.parametrize("build", [SortedMultiset, ENTRIES["FoldDeque"]])
def test_memory_follows_the_size_down(build):
    tracemalloc.start()
    container = build(range(30_000))
    full = tracemalloc.get_traced_memory()[0]
    while len(container) > 10:
        container.pop()
    store(container, 1)
    left = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert left < full / 10


@each(FOLDING)
def test_a_cycle_is_collected(build):
    container = build([[]])
    container[0].append(container)
    alive = weakref.ref(container)
    del container
    gc.collect()
    assert alive() is None


@each()
def test_a_container_gives_all_its_memory_back(build):
    def live():
        container = build(range(40))
        for call in calls(container):
            with contextlib.suppress(LookupError):
                call()

    live()
    tracemalloc.start()
    readings = []
    for _ in range(3):
        for _ in range(20):
            live()
        readings.append(traced())
    tracemalloc.stop()
    assert min(readings[1] - readings[0], readings[2] - readings[1]) < 600


@compiled_only
@pytest.mark.parametrize("name", ["SortedList", "SortedSet", "SortedDict"])
def test_three_values_take_little_more_memory_than_in_sortedcontainers(name):
    def size(kind):
        values = {1: 1, 2: 2, 3: 3}
        kind(values)
        tracemalloc.start()
        kept = [kind(values) for _ in range(500)]
        used = tracemalloc.get_traced_memory()[0] / len(kept)
        tracemalloc.stop()
        return used

    assert size(NAMES[name]) < 1.6 * size(getattr(sortedcontainers, name))


def test_a_bounded_deque_reads_in_the_memory_of_its_bound():
    tracemalloc.start()
    deque = FoldDeque((i for i in range(50_000)), min, maxlen=3)
    deque.extend(range(60_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (deque.tolist(), peak < 100_000) == ([59_997, 59_998, 59_999], True)


@pytest.mark.parametrize("count", [10**14, 10**30])
@pytest.mark.parametrize("dtype", [int, float])
def test_an_absurd_sample_fails_at_once(count, dtype):
    tree = SumTree([1], dtype=dtype)
    with pytest.raises(MemoryError):
        tree.sample(count)
    assert tree.sample(1) == [0]


@pytest.mark.parametrize(
    "link",
    [
        "FoldDeque([], min, identity=x)",
        "SegmentTree([], min, identity=x)",
        "LazySegmentTree([], min, apply=min, compose=min, unchanged=x)",
        "FoldList([], min, identity=x)",
        "FoldMap({}, min, identity=x)",
        "iter(SortedList([x]))",
    ],
)
def test_a_long_chain_of_containers_is_freed(link):
    code = f"""
import threading
from rangekit import *
def chain():
    x = 0
    for _ in range(20_000):
        x = {link}
threading.stack_size(1 << 20)
thread = threading.Thread(target=chain)
thread.start()
thread.join()
print("freed")
"""
    assert python(code) == "freed\n"


def is_collected(make):
    alive = weakref.ref(make())
    gc.collect()
    return alive() is None


@FOLDED
def test_a_cycle_through_a_result_of_op_is_collected(build):
    def make():
        shared = []
        container = run(build.make, values=range(200), add=lambda left, right: shared)
        shared.append(container)
        return container

    assert is_collected(make)


@FOLDED
def test_a_cycle_through_the_class_of_a_named_tuple_is_collected(build):
    def make():
        pair = namedtuple("Pair", "x y")
        native = build.make[:-1].replace("add_to_sum", "lambda c, x, n: x") + ", native=True)"
        pair.container = run(native, values=[pair(i, 0) for i in range(200)], add=max)
        return pair.container

    assert is_collected(make)
