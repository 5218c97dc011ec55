"""Random functions, from inside the grammar and just outside it, against calling them."""

import math
import os
import re
import warnings
from collections import namedtuple
from random import Random

import pytest

from rangekit import FoldDeque, LazySegmentTree

from ..support.running import compiled_only

pytestmark = [compiled_only, pytest.mark.fuzz]
ROUNDS = 250 if os.environ.get("RANGEKIT_PROFILE") != "fuzz" else 10_000
INTS = [0, 1, -1, 2, 3, -7, 63, 64, 998244353, 2**31, 2**53, 2**53 + 1, 2**61 - 1, 2**62]
INTS += [2**63 - 1, -(2**63), 1 - 2**63, -(2**53) - 1, 3037000500]
FLOATS = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.1,
    -2.5,
    3.0,
    2.0**53,
    2.0**63,
    1e308,
    5e-324,
    math.inf,
    -math.inf,
]
TABLE = [5, 0, -1, 2**62]
Record = namedtuple("Record", "x y")
SHARED = ["({} + {})", "({} - {})", "({} * {})", "({} // {})", "({} % {})", "min({}, {})"]
SHARED += [
    "max({}, {}, {})",
    "abs({})",
    "(-{})",
    "(+{})",
    "({} or {})",
    "({} and {})",
    "helper({}, {})",
]
SHARED += ["divmod({}, {})[0]", "({} if <bool> else {})", "({} ** 2)", "({} ** 3)", "({} * <bool>)"]
SHARED += ["min(({}, <any>), ({}, <any>))[0]", "sum({} + i for i in range(3))"]
FORMS = {
    "int": [
        *SHARED,
        *("({} & {})", "({} | {})", "({} ^ {})", "(~{})", "({} >> {})", "({} << ({} % 140 - 5))"),
        *("(({} * {} + {} * {}) % K)", "({} * {} * {} % 1000003)", "({} * {} >> 61)", "({} % 7)"),
        *("math.gcd({}, {})", "pow({}, {}, {})", "({} ** ({} % 9 - 1))", "int(<bool>)"),
        *("TABLE[{}]", "ROWS[{} & 1][{} % 3]", "len(TABLE)", "({} if a[0] is None else {})"),
        *("Record({}, {}).y", "(({} + {}) % K)", "(({} * {} + {}) % 7)", "({}, {})[<bool>]"),
        *("({} * {} // {})", "({} + 2**100 - {} - 2**100)", "({} % (2**62 - 1))"),
    ],
    "float": [
        *SHARED,
        *("(<any> / <any>)", "({} + <int>)", "(<int> * {})", "(<int> % {})", "({} // <int>)"),
        *("float(<int>)", "math.sqrt(<any>)", "({} ** {})", "(<int> ** -1)", "({} ** <int>)"),
    ],
    "bool": [
        *(f"(<any> {test} <any>)" for test in ("<", "<=", "==", "!=", ">", ">=")),
        *("(not <any>)", "({} & {})", "({} ^ <bool>)", "((<any>, <any>) <= (<any>, <any>))"),
        *("(<any> < <any> <= <any>)", "(<any> in (<any>, <any>))"),
    ],
}
OUTSIDE = ["(<any> is None)", "round(<int>)", "len(str(<int>))", "(1, 2)[<int>]", "<bool>", "<any>"]
OUTSIDE += [
    "(2**200)",
    "math.nan",
    "type(<any>)(2)",
    "hash(<int>)",
    "int(<float>)",
    "(<float> & 1)",
]


def expression(rng, kind, depth, leaves):
    if kind == "any":
        kind = rng.choice(["int", "float"])
    if kind != "bool" and (depth <= 0 or rng.random() < 0.15):
        if leaves[kind] and rng.random() < 0.8:
            return rng.choice(leaves[kind])
        return f"({rng.choice(INTS if kind == 'int' else FLOATS)!r})".replace("inf", "math.inf")
    form = rng.choice(OUTSIDE if rng.random() < 0.01 else FORMS[kind][: 6 if depth < 0 else None])
    form = form.replace("{}", f"<{kind}>")
    for name in ("int", "float", "bool", "any"):
        first, *rest = form.split(f"<{name}>")
        form = first + "".join(expression(rng, name, depth - 1, leaves) + part for part in rest)
    return form


def function(rng, kinds, arguments):
    leaves = {"int": ["n"] * ("n" in arguments), "float": []}
    for i, kind in enumerate(kinds):
        leaves[kind] += [f"a[{i}]", f"b[{i}]"]
    parts = [expression(rng, kind, rng.randint(1, 3), leaves) for kind in kinds]
    source = f"lambda {arguments}: ({', '.join(parts)},)"
    names = {"math": math, "K": rng.choice(INTS[1:]), "helper": lambda x, y: x if x > y else y - x}
    names |= {"TABLE": TABLE, "ROWS": ((1, 2), [3.5, True, -4]), "Record": Record}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return source, eval(source, names)


def value(rng, kinds):
    def number(kind):
        if rng.random() < 0.5:
            return rng.choice(INTS if kind == "int" else FLOATS)
        return rng.randint(-9, 9) if kind == "int" else rng.uniform(-9, 9)

    return tuple(map(number, kinds))


def outcome(call, *arguments, **options):
    try:
        return repr(call(*arguments, **options))
    except (ArithmeticError, ValueError, TypeError, IndexError, DeprecationWarning) as error:
        return repr(error)


@pytest.mark.parametrize("seed", range(4))
def test_one_step(seed):
    rng = Random(seed)
    translated = 0
    for _ in range(ROUNDS):
        kinds = rng.choices(["int", "float"], k=rng.randint(1, 2))
        source, op = function(rng, kinds, "a, b")
        deque = None
        for _ in range(40):
            pair = [value(rng, kinds), value(rng, kinds)]
            if deque is None or not deque.native:
                try:
                    deque = FoldDeque(pair[:1], op, native=True)
                except ValueError:
                    break
            deque.clear()
            deque.append(pair[0])
            found = outcome(lambda d=deque, p=pair: d.append(p[1]) or d.fold())
            assert found == outcome(op, *pair), (source, pair)
            assert len(deque) == (1 if "Error" in found else 2)
        else:
            translated += 1
    assert translated > ROUNDS // 2


@pytest.mark.parametrize("seed", range(4))
def test_values_of_any_shape_and_a_table_that_changes(seed):
    rng = Random(seed)
    native = 0
    for _ in range(ROUNDS // 2):
        source, op = function(rng, ["int", "float"], "a, b")
        if re.search(r"\*\* (?!\d)|pow", source):  # with other types, these might never finish
            continue
        try:
            deque = FoldDeque([(1, 1.0)], op, native=True)
        except ValueError:
            continue
        shapes = [rng.choices([int, float, bool, type(None)], [3, 3, 2, 1], k=2) for _ in range(2)]
        for _ in range(30):
            TABLE[rng.randrange(4)] = rng.choice([3, -2, 0.5, True, None, 2**64, math.nan])
            pair = []
            for _ in range(2):
                numbers = zip(rng.choice(shapes), value(rng, ["int", "float"]))
                items = [kind(x) if kind in (float, bool) else kind() and 0 for kind, x in numbers]
                items = [rng.choice(INTS) if type(x) is int else x for x in items]
                pair.append(Record(*items) if rng.random() < 0.2 else tuple(items))
            deque.clear()
            deque.append(pair[0])
            found = outcome(lambda d=deque, p=pair: d.append(p[1]) or d.fold())
            assert found == outcome(op, *pair), (source, pair, TABLE)
            native += deque.native
    TABLE[:] = [5, 0, -1, 2**62]
    assert native > 5 * ROUNDS


@pytest.mark.parametrize("seed", range(2))
def test_a_lazy_tree_goes_through_the_same_states(seed):
    rng = Random(seed)
    compared = 0
    for _ in range(ROUNDS // 2):
        kinds = rng.choices(["int", "float"], k=rng.randint(1, 2))
        (_, apply), (_, compose) = function(rng, kinds, "a, b, n"), function(rng, kinds, "a, b")
        values = [value(rng, kinds) for _ in range(8)]
        try:
            trees = [
                LazySegmentTree(values, max, apply=apply, compose=compose, native=native)
                for native in (True, False)
            ]
        except ValueError:
            continue
        for _ in range(12):
            span, change = sorted(rng.sample(range(9), 2)), value(rng, kinds)
            found = outcome(trees[0].update, *span, change)
            if "cannot run natively" in found:
                break
            assert found == outcome(trees[1].update, *span, change)
            assert outcome(trees[0].fold, span[0]) == outcome(trees[1].fold, span[0])
            compared += 1
        assert outcome(trees[0].tolist) == outcome(trees[1].tolist)
    assert compared > ROUNDS
