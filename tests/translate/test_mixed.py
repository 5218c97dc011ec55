"""Values of several shapes, named tuples and tables: native, and the same as calling."""

import operator
from collections import namedtuple
from functools import reduce
from math import inf
from random import Random
from typing import NamedTuple

import pytest

from rangekit import COMPILED, FoldDeque, FoldList, FoldMap, LazySegmentTree, SegmentTree, rolling

from ..support import invariants
from ..support.model import same

M = 998244353
POWERS = [pow(3, i, M) for i in range(300)]
GRID = tuple(tuple((i + j) % 5 for j in range(5)) for i in range(5))
Span = namedtuple("Span", "low high", defaults=[0])


class Affine(NamedTuple):
    a: int
    b: int

    def __mul__(self, g):
        return self._replace(a=self.a * g.a % M, b=g.at(self.b))

    def at(self, x):
        return (self.a * x + self.b) % M


IDIOMS = {
    "inf": (min, inf, lambda r: r.choice([r.randrange(-(2**62), 2**62), inf, -inf, 5])),
    "inf, then floats": (max, -inf, lambda r: r.choice([3, 2.5, 2**53 + 1, 3.0])),
    "pairs": (min, (inf, -1), lambda r: (r.randrange(9), r.randrange(9))),
    "zeros": (operator.add, 0, lambda r: r.choice([0.5, -0.0, 3])),
    "bools": (operator.or_, False, lambda r: r.random() < 0.1),
    "counted bools": (operator.add, False, lambda r: r.random() < 0.5),
    "sorted": (
        lambda a, b: (a[0], b[1], a[2] and b[2] and a[1] <= b[0]),
        (0, 0, True),
        lambda r: (x := r.randrange(2), x, True),
    ),
    "None": (
        lambda a, b: b if a is None else a if b is None else min(a, b),
        None,
        lambda r: r.choice([None, (r.randrange(9), 0.5)]),
    ),
    "methods": (operator.mul, Affine(1, 0), lambda r: Affine(r.randrange(M), r.randrange(M))),
    "fields": (
        lambda a, b: Span(min(a.low, b.low), high=max(a.high, b.high)),
        Span(inf),
        lambda r: Span(r.randrange(9), r.randrange(9)),
    ),
    "list": (
        lambda a, b: ((a[0] * POWERS[b[1]] + b[0]) % M, a[1] + b[1]),
        (0, 1),
        lambda r: (r.randrange(M), 1),
    ),
    "nested tuples": (lambda a, b: GRID[a][b], 0, lambda r: r.randrange(5)),
}


@pytest.mark.parametrize("name", IDIOMS)
@pytest.mark.parametrize("kind", [SegmentTree, FoldList, FoldMap, FoldDeque])
def test_an_idiom_runs_natively(name, kind):
    op, first, draw = IDIOMS[name]
    rng = Random(name)
    model = [first] * 200
    container = kind(enumerate(model) if kind is FoldMap else model, op, native=True)
    for _ in range(150):
        i, value = rng.randrange(200), draw(rng)
        if kind is FoldDeque:
            container.popleft(), container.append(value)
            model = [*model[1:], value]
        else:
            container[i] = model[i] = value
        same(container.fold(), reduce(op, model))
    invariants.check(container)
    same(list(container.values() if kind is FoldMap else container), model)
    same(rolling(model, 7, op, native=True), [reduce(op, model[i : i + 7]) for i in range(194)])
    assert container.native == COMPILED


@pytest.mark.parametrize("kind", [LazySegmentTree, FoldList])
@pytest.mark.parametrize(
    ("op", "first", "apply", "compose", "changes"),
    [
        (min, inf, lambda c, v, n: min(c, v), min, [inf, *range(99)]),
        (operator.add, 0, lambda c, v, n: n - v if c else v, operator.ne, [True]),
        (
            operator.add,
            0,
            lambda c, v, n: (v if c[0] is None else c[0] * n) + c[1] * n,
            lambda c, d: c if c[0] is not None else (d[0], d[1] + c[1]),
            [(None, 3), (5, 0), (None, -1)],
        ),
    ],
)
def test_changes_of_several_shapes(kind, op, first, apply, compose, changes):
    rng = Random(0)
    model = [first] * 70
    tree = kind(model, op, apply=apply, compose=compose, native=True)
    for _ in range(200):
        start, stop = sorted(rng.sample(range(71), 2))
        tree.update(start, stop, change := rng.choice(changes))
        model[start:stop] = [apply(change, value, 1) for value in model[start:stop]]
        same(tree.fold(start // 2, stop), reduce(op, model[start // 2 : stop]))
    invariants.check(tree)
    assert (tree.tolist(), tree.native) == (model, COMPILED)


def test_a_table_is_read_as_it_is_at_each_call():
    table = [1, 2, 3]
    deque = FoldDeque([0], lambda a, b: table[b] + len(table), maxlen=2, native=True)
    for item in (7, 2.5, True, 2**70):
        table[-1] = item
        table.insert(0, 0)
        deque.append(-1)
        same(deque.fold(), item + len(table))
    with pytest.raises(IndexError):
        deque.append(99)


def test_a_named_tuple_that_gains_an_operator_is_followed():
    class Pair(NamedTuple):
        x: int

    tree = SegmentTree([Pair(1), Pair(2)], max, native=True)
    Pair.__gt__ = lambda self, other: self.x < other.x
    tree[1] = Pair(5)
    same(tree.fold(), Pair(1))


@pytest.mark.parametrize("odd", [2**70, "text", float("inf")])
def test_one_odd_value_does_not_slow_a_tree_for_good(odd):
    tree = SegmentTree(range(1000), lambda a, b: b, native=True)
    tree[0] = odd
    for i in range(8000):
        tree[i % 1000] = i
    assert (tree.fold(), tree.native) == (7999, COMPILED)
