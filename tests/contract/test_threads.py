"""Threads take turns at a container, also while it runs the user's code."""

import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import total_ordering
from ipaddress import IPv4Address
from random import Random

import pytest

from rangekit import (
    FoldDeque,
    FoldList,
    FoldMap,
    IntervalList,
    SegmentTree,
    SortedDict,
    SortedList,
    SortedMultiset,
    SortedSet,
    SumTree,
)

from ..support import invariants
from ..support.registry import INTEGER, contents, each, run, store, total
from ..support.running import posix_only


def in_threads(job):
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            return sum(pool.map(job, map(Random, range(4))))
    finally:
        sys.setswitchinterval(interval)


def yielding_add(left, right):
    """Add, and give the other threads a chance in the middle of a call."""
    time.sleep(0)
    return left + right


@each()
@pytest.mark.parametrize("op", [None, yielding_add], ids=["built-in", "python"])
def test_threads_take_turns(build, op):
    """The stores commute, so their order does not show."""
    functions = {"add": op} if op else {}
    container, expected = (run(build.make, values=range(60), **functions) for _ in range(2))

    def job(rng):
        for _ in range(25):
            store(container, 7)
            total(container)
        return 25

    for _ in range(in_threads(job)):
        store(expected, 7)
    invariants.check(container)
    assert contents(container) == contents(expected)


@each()
def test_threads_that_only_read_all_get_answers(build):
    container = run(build.make, values=range(40), add=lambda left, right: left + right)
    reads = [call for call in build.calls(build.reads) if "native" not in call]
    expected = [repr(run(call, c=container)) for call in reads]
    assert in_threads(lambda _: [repr(run(call, c=container)) for call in reads] == expected) == 4


@each(INTEGER)
def test_no_thread_loses_an_update(build):
    container = build([0] * 300)

    def job(rng):
        for _ in range(400):
            i = rng.randrange(300)
            if isinstance(container, SortedMultiset):
                store(container, 1)
            elif isinstance(container, SumTree):
                container.add(i, 1)
            else:
                container.add(i, i + 1, 1)
            assert total(container) > 0
        return 400

    assert in_threads(job) == total(container) == sum(container)


@total_ordering
class Key:
    """A number that is compared and hashed by Python code."""

    def __init__(self, number):
        self.number = number

    def __eq__(self, other):
        return self.number == other.number

    def __lt__(self, other):
        return self.number < other.number

    def __hash__(self):
        return hash(self.number)


KEYED = {
    SortedList: (SortedList.add, SortedList.remove),
    SortedSet: (lambda c, key: c.update([key]), lambda c, key: c.difference_update([key])),
    SortedDict: (lambda c, key: c.update({key: 1}), SortedDict.pop),
    FoldMap: (lambda c, key: c.setdefault(key, 1), FoldMap.pop),
    IntervalList: (lambda c, key: c.add(key, Key(9e9)), lambda c, key: c.remove(key, Key(9e9))),
}


@pytest.mark.parametrize("kind", KEYED)
def test_keys_that_run_python_code(kind):
    container = FoldMap({}, yielding_add) if kind is FoldMap else kind()
    add, remove = KEYED[kind]

    def job(rng):
        keys = [Key(rng.random()) for _ in range(80)]
        for key in keys:
            add(container, key)
            assert repr(container).startswith(kind.__name__)
        for key in keys[::2]:
            remove(container, Key(key.number))
        return 40

    assert in_threads(job) == len(container)
    invariants.check(container)


def test_searches_among_addresses():
    addresses = SortedList(map(IPv4Address, range(500)))

    def job(rng):
        numbers = [rng.randrange(500) for _ in range(300)]
        return [addresses.bisect_left(IPv4Address(number)) for number in numbers] == numbers

    assert in_threads(job) == 4


READS = [
    lambda d: [d.peekitem()],
    lambda d: d.items()[:],
    lambda d: [d.items()[-1]],
    lambda d: list(d.items()),
    lambda d: [(value, value) for value in d.values()[:]],
    lambda d: [(value, value) for value in reversed(d.values())],
    lambda d: SortedDict(d).items(),
    lambda d: ({} | d).items(),
]


@pytest.mark.parametrize("read", READS, ids=range(len(READS)))
def test_a_read_of_a_dict_is_atomic(read):
    mapping = SortedDict({0: 0})

    def job(rng):
        for _ in range(300):
            key = rng.random()
            mapping[key] = key
            assert all(key == value for key, value in read(mapping))
            del mapping[key]
        return 1

    assert in_threads(job) == 4


def test_a_list_is_scanned_while_another_thread_edits_it():
    row = FoldList(range(100), max)

    def job(rng):
        for _ in range(50):
            value = rng.random()
            row.append(value)
            assert (row.count(value), row.index(50)) == (1, 50)
            row.remove(value)
        return 1

    assert (in_threads(job), row.tolist()) == (4, list(range(100)))


class Held:
    """Another thread is inside a function that a container called, until the `with` ends."""

    def __init__(self):
        self.inside, self.resume = threading.Event(), threading.Event()

    def function(self, *values):
        self.inside.set()
        assert self.resume.wait(60)
        return sum(values)

    def during(self, call):
        self.thread = threading.Thread(target=call)
        self.thread.start()
        assert self.inside.wait(60)
        return self

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.resume.set()
        self.thread.join()


def test_a_write_waits_for_a_predicate():
    held, tree = Held(), SegmentTree([1, 2], max)
    with ThreadPoolExecutor(1) as pool:
        with held.during(lambda: tree.max_right(0, held.function)):
            write = pool.submit(tree.__setitem__, 0, 9)
            time.sleep(0.1)
            assert not write.done()
        write.result(60)
    assert tree.fold() == 9


def test_a_busy_thread_lets_another_have_its_turn():
    def slow_add(left, right):
        time.sleep(0.001)
        return left + right

    deque = FoldDeque([0], slow_add)
    with ThreadPoolExecutor(1) as pool:
        reads = pool.submit(lambda: [time.sleep(0.002) or deque.fold() for _ in range(5)])
        while not reads.done() and len(deque) < 3000:
            deque.append(1)
        assert reads.done()


@posix_only("timers")
def test_ctrl_c_ends_the_wait():
    held = Held()
    deque = FoldDeque([1], held.function)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with held.during(lambda: deque.append(2)), pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            deque.append(4)
    finally:
        signal.signal(signal.SIGALRM, before)
    assert deque.tolist() == [1, 2]


def test_an_argument_may_wait_for_another_thread_that_uses_the_container():
    members = SortedMultiset()

    def values():
        with ThreadPoolExecutor(1) as pool:
            pool.submit(members.add, 1).result(60)
        yield 2

    members.update(values())
    assert members.tolist() == [1, 2]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@posix_only("fork")
def test_a_fork_while_another_thread_is_in_a_call():
    held = Held()
    deque, idle = FoldDeque([1], held.function), FoldDeque([0], yielding_add)
    with held.during(lambda: deque.append(2)):
        if not (child := os.fork()):
            signal.alarm(30)
            try:
                with pytest.raises(RuntimeError, match="fork"):
                    deque.fold()
                appended = in_threads(lambda _: len([idle.append(1) for _ in range(50)]))
                os._exit(appended != idle.fold())
            finally:
                os._exit(1)
        status = os.waitpid(child, 0)[1]
    assert (status, deque.fold()) == (0, 3)
