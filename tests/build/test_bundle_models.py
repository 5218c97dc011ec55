"""Containers against plain lists, in real bundles on PyPy, which takes paths of its own.

A bundle leaves out the upkeep of methods that its script never calls. So each script makes a random
choice of the steps. In a step, `c` is the container and `m` the list; `i` is a place, `a..b` a
range that is not empty, `n` an integer and `v` a value.
"""

import subprocess
from random import Random
from textwrap import indent

import pytest

from rangekit.bundle import bundle_script

from ..support.running import pypy

pytestmark = pytest.mark.tooling

SCRIPT = """
from bisect import insort
from collections import namedtuple
from functools import reduce
from operator import add
from random import Random
from rangekit import {name}

Pair = namedtuple("Pair", "x y")
ODD = [(True, 1), (-0.0, 2), (2**70, -0.0), (1, 2, 3), Pair(4, 5), (1, 2, None), [6, 7]]
rng = Random({seed})

def same(first, second):
    assert repr(first) == repr(second), (first, second)
def ends(x, y):
    return x[0], y[1]
def raised(change, value, length):
    return value[0] + change, value[1] + change
def number():
    return rng.randrange(-50, 50) << rng.choice([0, 0, 30])
def dense():
    return rng.randrange(size)
def any_number():
    odd = [True, 0.5, 2**63 - 1, -(2**63), 2**70, -(2**70)]
    return rng.choice(odd) if turn > 100 and rng.random() < 0.05 else number()
def pair():
    return number(), number()
def any_pair():
    return rng.choice(ODD) if turn > 100 and rng.random() < 0.02 else pair()

for size in 1, 7, 64, 150, 2500:
    turn = 0
    m = [{value}() for _ in range(size)]
    c = {make}
    for turn in range(700):
        i = rng.randrange(len(m))
        a, b = sorted(rng.sample(range(len(m) + 1), 2))
        n, v = number(), {value}()
        step = rng.randrange({count})
{steps}
    same(list(c), m)
print("agreed")
"""
SET = ["c[i] = m[i] = v", "same(c[i], m[i])"]
FOLD = ["same(c.fold(a, b), reduce(op, m[a:b]))", "same(c.fold(), reduce(op, m))"]
SUM = "max(map(abs, m[a:b])) < 2**40 and same(c.fold(a, b), reduce(op, m[a:b]))"
UPDATE = ["c.update(a, b, n); m[a:b] = [raised(n, x, 1) for x in m[a:b]]"]
EDIT = [
    "c.insert(i, v); m.insert(i, v)",
    "len(m) > 1 and same(c.pop(i), m.pop(i))",
    "c.reverse(a, b); m[a:b] = m[a:b][::-1]",
    "old = c.copy(); c[i] = v; same(old[i], m[i]); m[i] = v",
    "c = c[a:] + c[:a]; m = m[a:] + m[:a]",
]
NUMBERS = [
    *SET,
    "same(c.sum(a, b), sum(m[a:b]))",
    "same(c.min(a, b), min(m[a:b]))",
    "same(c.max(a, b), max(m[a:b]))",
]
ADD = ["c.add(a, b, n); m[a:b] = [x + n for x in m[a:b]]"]
SORTED = [
    "c.add(v); insort(m, v)",
    "len(m) > 1 and c.remove(m.pop(i))",
    "same(c[i], m[i])",
    "same(c.bisect_left(v), sum(x < v for x in m))",
    "same(c.floor(v), max((x for x in m if x <= v), default=None))",
    "same(c.higher(v), min((x for x in m if x > v), default=None))",
]
RANKED = [
    "same(c.kth(a, b, i % (b - a)), sorted(m[a:b])[i % (b - a)])",
    "same(c.count(a, b, n, v), sum(n <= x < v for x in m[a:b]))",
]
LAZY = "m, (op := ends), apply=raised, compose=add"
CASES = {
    "SegmentTree(m, (op := ends))": ("any_pair", SET + FOLD),
    "SegmentTree(m, (op := min))": ("number", SET + FOLD),
    f"LazySegmentTree({LAZY})": ("pair", SET + FOLD + UPDATE),
    f"LazySegmentTree({LAZY}, unchanged=0)": ("pair", SET + FOLD + UPDATE),
    "LazySegmentTree(m, (op := ends), apply=lambda new, x, n: new, compose=lambda new, old: new)": (
        "any_pair",
        [*SET, "c.update(a, b, v); m[a:b] = [v] * (b - a)"],
    ),
    "FoldDeque(m, (op := ends))": (
        "any_pair",
        [
            FOLD[1],
            "c.append(v); m.append(v)",
            "c.appendleft(v); m.insert(0, v)",
            "len(m) > 1 and same(c.popleft(), m.pop(0))",
        ],
    ),
    "FoldList(m)": ("any_pair", SET + EDIT),
    "FoldList(m, (op := add))": ("number", SET + EDIT + FOLD),
    "FoldList(m, op=(op := add))": ("any_number", SET + EDIT[:2] + EDIT[3:4] + [SUM]),
    f"FoldList({LAZY})": ("pair", SET + EDIT + FOLD + UPDATE),
    "SumTree(m := [abs(x) for x in m])": (
        "number",
        [
            "c[i] = m[i] = abs(v)",
            *NUMBERS[1:],
            "m[i] and same(c.search(sum(m[: i + 1]) - 1), i)",
        ],
    ),
    "RangeArray(m)": (
        "number",
        [
            *NUMBERS,
            *ADD,
            "c.clamp(a, b, n); m[a:b] = [max(x, n) for x in m[a:b]]",
            "same(c.find_at_least(n, a, b), next((j for j in range(a, b) if m[j] >= n), None))",
            "j = c.find_at_most(m[i], reverse=True); assert m[j] <= m[i] < min([*m[j+1:], 1e99])",
        ],
    ),
    "RampArray(m)": (
        "number",
        [
            *NUMBERS,
            *ADD,
            "c.add_ramp(a, b, n, v); m[a:b] = [x + n + j * v for j, x in enumerate(m[a:b])]",
        ],
    ),
    "SortedList(m := sorted(m))": ("number", SORTED),
    "SortedList(m := sorted(m), None)": ("any_number", [SORTED[0], *SORTED[2:4]]),
    "SortedMultiset(m := sorted(m))": ("number", SORTED),
    "WaveletMatrix(m)": ("number", RANKED),
    "WaveletMatrix(m, None)": ("dense", RANKED),
    "SumGrid(m := [list(x) for x in m])": (
        "pair",
        ["c[i, 1] = m[i][1] = n", "same(c.sum(a, b, 1), sum(x[1] for x in m[a:b]))"],
    ),
}


@pytest.mark.parametrize("make", CASES)
@pytest.mark.parametrize("seed", range(3))
def test_against_a_list(make, seed):
    value, steps = CASES[make]
    if seed:
        steps = Random(seed).sample(steps, (len(steps) + 1) // 2)
    chain = "\n".join(f"if step == {n}: {step}" for n, step in enumerate(steps))
    name = make.partition("(")[0]
    script = SCRIPT.format(
        name=name, make=make, value=value, seed=seed, count=len(steps), steps=indent(chain, " " * 8)
    )
    done = subprocess.run(
        [pypy(), "-I", "-"], input=bundle_script(script.encode(), "").code, capture_output=True
    )
    assert done.stdout == b"agreed\n", done.stderr.decode()[-2000:]
