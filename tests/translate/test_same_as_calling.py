"""Corners in which running natively could differ from calling the function."""

import signal
import sys
from collections import namedtuple
from itertools import count
from math import inf
from operator import add, mul
from random import Random

import pytest

from rangekit import FoldList, FoldMap, LazySegmentTree, SegmentTree

from ..support.model import same
from ..support.running import INTERPRETED, compiled_only, posix_only, python

Base = namedtuple("Base", "x y")


class Sub(Base):
    __slots__ = ()

    def __gt__(self, other):
        return self.y > other[1]

    def __radd__(self, other):
        return Base(7, 7)


LIMIT = (1, 5)


@pytest.mark.parametrize(
    "op",
    [
        lambda a, b: a if a < b else b,
        lambda a, b: a if LIMIT < b else b,
        lambda a, b: a if (a[0], a[1]) < b else b,
        lambda a, b: (a + b)[:2],
    ],
)
def test_a_subclass_answers_first(op):
    for values in ([Base(1, 5), Sub(2, 0)], [Sub(1, 5), Sub(2, 0)], [Sub(1, 5), Base(2, 0)]):
        same(SegmentTree(values, op, native=True).fold(), op(*values))


def scale(change, total, length):
    return 0.0 if total == 0 or change == 0 else total * change


@pytest.mark.parametrize("native", [True, False])
@pytest.mark.parametrize("kind", [LazySegmentTree, FoldList])
@pytest.mark.parametrize("values", [[inf, -inf], [inf, -inf, 1, 2]])
def test_a_nan_from_adding_infinities_reaches_apply(kind, values, native):
    tree = kind(values, add, apply=scale, compose=mul, native=native)
    with pytest.raises(ValueError, match="NaN"):
        tree.update(0, len(values), 2.0)
    assert tree.tolist() == values


def test_a_list_groups_floats_alike_whatever_holds_them():
    folds = []
    for native in (True, False):
        rng = Random(1)
        values = [(rng.random(), 0.0) for _ in range(300)]
        row = FoldList(values, lambda a, b: (a[0] + b[0], a[1] + b[1]), native=native)
        for _ in range(100):
            row[rng.randrange(len(row))] = Base(rng.random(), 1.0)
            del row[rng.randrange(len(row))]
        folds.append([row.fold(start) for start in range(200)])
    same(*folds)


@compiled_only
def test_a_map_groups_floats_alike_in_both_forms():
    values = {i: 1 / (i + 1) for i in range(999)}
    code = "from operator import add; from rangekit import FoldMap\n"
    code += "m = FoldMap({i: 1 / (i + 1) for i in range(999)}, add); print([*map(m.fold, m)])"
    assert python(code, env=INTERPRETED).strip() == repr([*map(FoldMap(values, add).fold, values)])


def test_a_class_that_changes_very_often():
    class Often(Base):
        __slots__ = ()
        bonus = 0

    for Often.bonus in range(1100):
        assert Often.bonus >= 0
    tree = SegmentTree([Often(1, 0)] * 3, lambda a, b: Often(a.x + b.x + a.bonus, 0), native=True)
    for Often.bonus in range(3):
        assert tree.fold(0, 2).x == 2 + Often.bonus


@compiled_only
@posix_only("signals")
@pytest.mark.parametrize("error", [TimeoutError, ValueError, TypeError, ZeroDivisionError])
def test_a_handler_that_raises_during_a_translation(error):
    def handler(*_):
        raise error("from the handler")

    def op(a, b):
        return b if a is None else a if b is None or a > b else a + b

    SegmentTree([1, 2], op, native=True)  # which imports the translator
    before = signal.signal(signal.SIGUSR1, handler)
    try:
        for delay in count(0, 7):
            calls = count()

            def profile(frame, event, argument, calls=calls, delay=delay):
                if event == "call" and "translate" in frame.f_code.co_filename:
                    if next(calls) == delay:
                        signal.raise_signal(signal.SIGUSR1)

            sys.setprofile(profile)
            try:
                SegmentTree([None, 1, 2, 3] * 8000, op)
            except error as caught:
                assert str(caught) == "from the handler"
                continue
            finally:
                sys.setprofile(None)
            assert 0 < next(calls) <= delay  # only because no signal was sent
            break
    finally:
        signal.signal(signal.SIGUSR1, before)
