"""Test cases of Library Checker (Kohei Morita and contributors, Apache-2.0), by the public API.

The data is not part of this project. It is read from ../shared/library-checker where that exists.
Each solver takes the input's lines, as lists of integers, and yields the answers.
"""

import operator

import pytest

from rangekit import (
    FoldDeque,
    LazySegmentTree,
    RampArray,
    RangeArray,
    SegmentTree,
    SortedMultiset,
    SumTree,
)

from ..support.ops import MODULUS, add_modulo, affine_sum, after, then
from ..support.running import ROOT

DATA = ROOT.parent / "shared" / "library-checker"


def answers(queries, *handlers):
    """Call the handler that each query's first number names."""
    return (handlers[kind](*arguments) for kind, *arguments in queries)


def evaluate(function, x):
    return (function[0] * x + function[1]) % MODULUS


def or_none(value):
    return -1 if value is None else value


def add_once(members):
    return lambda x: None if x in members else members.add(x)


def range_linear_add_range_min(lines):
    a = RampArray(lines[1])
    return answers(lines[2:], lambda i, j, b, c: a.add_ramp(i, j, b * i + c, b), a.min)


def point_add_range_sum(lines):
    tree = SumTree(lines[1])
    return answers(lines[2:], tree.add, tree.sum)


def staticrmq(lines):
    return SegmentTree(lines[1], min).fold_many(*zip(*lines[2:]))


def static_range_sum(lines):
    return SumTree(lines[1]).sum_many(*zip(*lines[2:]))


def range_add_range_min(lines):
    a = RangeArray(lines[1])
    return answers(lines[2:], a.add, a.min)


def point_set_range_composite(lines):
    n = lines[0][0]
    tree = SegmentTree(map(tuple, lines[1 : n + 1]), then)
    return answers(
        lines[n + 1 :],
        lambda p, *f: operator.setitem(tree, p, f),
        lambda i, j, x: evaluate(tree.fold(i, j), x),
    )


def range_affine_range_sum(lines, query="fold"):
    tree = LazySegmentTree(lines[1], add_modulo, apply=affine_sum, compose=after)
    return answers(lines[2:], lambda i, j, *f: tree.update(i, j, f), getattr(tree, query))


def range_affine_point_get(lines):
    return range_affine_range_sum(lines, "__getitem__")


def range_chmin_chmax_add_range_sum(lines):
    a = RangeArray(lines[1])
    return answers(lines[2:], lambda i, j, b: a.clamp(i, j, high=b), a.clamp, a.add, a.sum)


def queue_operate_all_composite(lines):
    queue = FoldDeque([], then, identity=(1, 0))
    return answers(
        lines[1:],
        lambda *f: queue.append(f),
        lambda: queue.dropleft(1),
        lambda x: evaluate(queue.fold(), x),
    )


def deque_operate_all_composite(lines):
    deque = FoldDeque([], then, identity=(1, 0))
    return answers(
        lines[1:],
        lambda *f: deque.appendleft(f),
        lambda *f: deque.append(f),
        lambda: deque.dropleft(1),
        lambda: deque.drop(1),
        lambda x: evaluate(deque.fold(), x),
    )


def ordered_set(lines):
    s = SortedMultiset(lines[1])
    return answers(
        lines[2:],
        add_once(s),
        s.discard,
        lambda x: s[x - 1] if x <= len(s) else -1,
        s.bisect_right,
        lambda x: or_none(s.floor(x)),
        lambda x: or_none(s.ceiling(x)),
    )


def double_ended_priority_queue(lines):
    s = SortedMultiset(lines[1])
    return answers(lines[2:], s.add, lambda: s.pop(0), s.pop)


def predecessor_problem(lines):
    s = SortedMultiset(i for i, bit in enumerate(lines[1]) if bit)
    return answers(
        lines[2:],
        add_once(s),
        s.discard,
        s.count,
        lambda k: or_none(s.ceiling(k)),
        lambda k: or_none(s.floor(k)),
    )


CASES = sorted(DATA.glob("*/*.in"))


@pytest.mark.skipif(not CASES, reason="the Library Checker data is not in ../shared")
@pytest.mark.parametrize("case", CASES or [DATA], ids=lambda p: f"{p.parent.name}-{p.stem}")
def test_case(case):
    lines = [line.split() for line in case.read_text().splitlines()]
    if case.parent.name == "predecessor_problem":
        lines[1] = lines[1][0]
    found = globals()[case.parent.name]([list(map(int, line)) for line in lines])
    expected = case.with_suffix(".out").read_text().split()
    assert [str(answer) for answer in found if answer is not None] == expected
