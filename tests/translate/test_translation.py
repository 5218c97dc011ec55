"""What runs natively, what does not and why, and that nothing else can be seen to differ."""

import copy
import operator
import pickle
import sys
from functools import partial
from random import Random

import numpy as np
import pytest

import rangekit
from rangekit import FoldDeque, LazySegmentTree, SegmentTree, rolling

from ..support import ops
from ..support.model import same
from ..support.running import compiled_only, python
from . import recipes


@pytest.mark.parametrize("name", recipes.RECIPES)
def test_a_recipe_runs_natively_and_gives_the_same(name):
    op, draw = recipes.RECIPES[name]
    results = []
    for native in (True, False):
        rng = Random(name)
        values = [draw(rng) for _ in range(21)]
        tree = SegmentTree(values, op, native=native)
        deque = FoldDeque([], op, maxlen=5, native=native)
        found = rolling(values, 4, op, native=native)
        for i in range(20):
            tree[i] = draw(rng)
            deque.append(draw(rng))
            found += [tree.fold(i // 2, i + 1), deque.fold(), tree.max_right(i, bool)]
        assert tree.native == deque.native == (native and rangekit.COMPILED)
        results.append([found, tree.tolist(), deque.tolist(), tree.fold_many([1], [9])])
    same(*results)


def affine_tree(size, **options):
    functions = {"apply": ops.affine_sum, "compose": ops.after}
    return LazySegmentTree(range(size), ops.add_modulo, **{**functions, **options})


def test_a_lazy_tree_is_translated_by_its_first_change():
    trees = [affine_tree(99, native=native) for native in (True, False)]
    rng = Random(0)
    for _ in range(300):
        start, stop = sorted(rng.sample(range(100), 2))
        change = rng.randrange(10**9), rng.randrange(10**9)
        for tree in trees:
            tree.update(start, stop, change)
        same(*(tree.fold(start // 2, stop) for tree in trees))
    assert [tree.native for tree in trees] == [rangekit.COMPILED, False]


@compiled_only
def test_translation_waits_until_it_pays():
    small, large = affine_tree(100), affine_tree(50_000)
    for tree in (small, large):
        tree.update(1, 99, (2, 3))
    assert (small.native, large.native) == (False, True)
    before = small.tolist()
    for _ in range(5000):
        small.update(1, 99, (1, 0))
    assert (small.native, small.tolist()) == (True, before)
    assert [SegmentTree([1], min, native=n).native for n in (None, False)] == [True, False]
    assert SegmentTree([1.0], np.minimum).native


def test_the_translator_is_imported_only_when_needed():
    script = """
import sys, operator
from rangekit import *
SegmentTree(range(100), lambda a, b: a + b).fold()
SegmentTree(range(10**5), operator.add, native=True).fold()
FoldDeque(["a"] * 10**5, min).fold()
print(any("translate" in name for name in sys.modules))
print(SegmentTree(range(10**5), lambda a, b: a + b).native == COMPILED)
"""
    assert python(script) == "False\nTrue\n"


LOG = []
TABLE = {0: 1}


def logging(a, b):
    LOG.append(a)
    return a


def storing(a, b):
    global LAST
    LAST = a
    return a


def trying(a, b):
    try:
        return a // b
    except ZeroDivisionError:
        return 0


def looping(a, b):
    while b:
        a, b = b, a % b
    return a


def spinning(a, b):
    while a == 12345:
        pass
    return a


def counter():
    calls = 0

    def op(a, b):
        nonlocal calls
        calls += 1
        return calls

    return op


REFUSED = [
    (logging, "the attribute append of a list", 1),
    (storing, "an assignment outside the call", 2),
    (trying, "'try'|ZeroDivisionError is not", None),
    (looping, "too large", None),
    (spinning, "too large", None),
    (counter(), "an assignment outside the call", 2),
    (lambda a, b: logging(a, b), "in logging", None),
    (lambda a, b: a if a is b else b, "'is'", 0),
    (lambda a, b: a if type(a) is int else b, "type is not", 0),
    (lambda a, b: a if isinstance(a, int) else b, "isinstance is not", 0),
    (lambda a, b: TABLE[0], "TABLE is not", 0),
    (lambda a, b: sum(LOG), "other than by an index", 0),
    (lambda a, b: (1, 2)[a & 1], "an index", 0),
    (lambda a, b: a.bit_length(), "the attribute bit_length", 0),
    (lambda a, b: "text", "does not return a number", 0),
    (lambda a, b: sum(a > i or i for i in range(40)), "too large", 0),
    (lambda a, b: a if a < 99 else sum(range(10**12)), "too large", 0),
    (partial(max), "it is not a number, a list, a tuple or a plain function", None),
]


@pytest.mark.parametrize(("op", "reason", "offset"), REFUSED)
def test_a_refusal_gives_the_reason_and_the_line(op, reason, offset):
    LOG.clear()
    if rangekit.COMPILED:
        tracer = sys.gettrace()
        for make in (SegmentTree, FoldDeque, lambda *a, **k: rolling(a[0], 2, a[1], **k)):
            with pytest.raises(ValueError, match=reason) as caught:
                make([1, 2, 3], op, native=True)
            assert offset is None or f"line {op.__code__.co_firstlineno + offset}," in str(
                caught.value
            )
        assert (LOG, sys.gettrace()) == ([], tracer)
    tree = SegmentTree([1, 2] * (20_000 if rangekit.COMPILED else 4), op)
    assert not tree.native
    assert op is not logging or len(LOG) > len(tree) - 20


@compiled_only
@pytest.mark.parametrize("values", [["a"], [(1,) * 17], [[1]], [1, "a"], [(1, 2), ()]])
def test_values_without_one_layout_are_named(values):
    with pytest.raises(ValueError, match="cannot run natively"):
        SegmentTree(values, ops.newest, native=True)


@compiled_only
def test_a_refusal_at_the_first_value_or_change_changes_nothing():
    deque = FoldDeque([], ops.newest, native=True)
    tree = affine_tree(9, native=True)
    for call in (lambda: deque.append("a"), lambda: tree.update(0, 9, [1, 1])):
        with pytest.raises(ValueError, match="cannot run natively"):
            call()
    deque.append(1)
    tree.update(0, 9, (1, 1))
    assert (deque.tolist(), deque.native, tree.fold(), tree.native) == ([1], True, 45, True)
    with pytest.raises(ValueError, match="apply cannot"):
        affine_tree(9, apply=lambda c, f, n: TABLE, native=True)
    with pytest.raises(TypeError):
        affine_tree(9, native="yes")


@pytest.mark.parametrize("odd", [2**64, True, 0.5, np.int64(2**62)])
def test_a_value_that_does_not_fit_goes_back_to_calls(odd):
    trees = [SegmentTree([2**30] * 2, operator.mul, native=native) for native in (True, False)]
    for tree in trees:
        tree[0] = odd
    for clone in (copy.copy, lambda tree: pickle.loads(pickle.dumps(tree)), lambda tree: tree):
        same(*((tree.tolist(), tree.fold()) for tree in map(clone, trees)))


def test_an_error_is_the_function_s_own_and_the_tree_stays_native():
    tree = SegmentTree([8, 4, 2, 1], lambda a, b: (a // b, a)[1], native=True)
    with pytest.raises(ZeroDivisionError):
        tree[1] = 0
    assert (tree.tolist(), tree.fold(), tree.native) == ([8, 4, 2, 1], 8, rangekit.COMPILED)


SOURCE = """
import math
K = 7
def helper(x, extra=0, *, more=0): return abs(x) + extra + more + math.gcd(0, 0)
def make():
    inner = 0
    def op(a, b): return (helper(a) + b + inner) % K
    return op
op = make()
"""


@pytest.mark.parametrize(
    "change",
    [
        "K = 5",
        "K = 2.5",
        "del K",
        "helper = lambda x: 3",
        "abs = lambda x: 1",
        "helper.__defaults__ = (1,)",
        "helper.__kwdefaults__['more'] = 2",
        "helper.__code__ = (lambda x, extra=0, *, more=0: 4).__code__",
        "op.__closure__[0].cell_contents = 2",
        "del op.__closure__[0].cell_contents",
        "math = type(math)('other'); math.gcd = lambda a, b: 1",
    ],
)
def test_a_change_to_what_the_function_reads_is_followed(change):
    results = []
    for native in (True, False):
        exec(SOURCE, names := {})
        tree = SegmentTree(range(9), names["op"], native=native)
        exec(change, names)
        try:
            tree[3] = 4
            results.append(tree.fold(1, 8))
        except NameError as error:
            results.append(str(error))
    same(*results)


def test_a_predicate_may_change_a_global():
    results = []
    for native in (True, False):
        exec(SOURCE, names := {})
        seen = []
        tree = SegmentTree(range(64), names["op"], native=native)
        tree.max_right(
            1, lambda fold, n=names, s=seen: s.append(fold) or n.update(K=n["K"] + 1) or 1
        )
        results.append(seen)
    same(*results)


def assigns_a_slice(a, b):
    row = [0, 0]
    row[:] = a
    return row[0] + b[0], row[1]


def annotates_a_helper(a, b):
    def both(x: int, y: int) -> int:
        return x + y

    return both(a[0], b[0]), a[1]


def binds_tuple(a, b, tuple=tuple):
    return tuple(x + y * k for x, y, k in zip(a, b, (1, 0)))


def has_a_helper_with_an_option(a, b):
    def both(x, y, *, scale=1):
        return x + y * scale

    return both(a[0], b[0]), a[1]


@pytest.mark.parametrize(
    "op", [assigns_a_slice, annotates_a_helper, binds_tuple, has_a_helper_with_an_option]
)
def test_what_each_python_spells_in_other_bytecode(op):
    tree = SegmentTree([(1, 2), (3, 4)], op, native=True)
    assert (tree.fold(), tree.native) == ((4, 2), rangekit.COMPILED)
