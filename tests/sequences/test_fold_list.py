"""Many live FoldLists that come from one another, each against a list."""

import gc
import math
import operator
import pickle
import weakref
from functools import reduce
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rangekit import COMPILED, FoldList

from ..support import invariants, ops
from ..support.model import ends, numbers, places, same
from ..support.running import compiled_only

letters = st.sampled_from("abc")
ALGEBRAS = [  # op, apply, compose, values, changes, native
    (operator.add, ops.paint, ops.newest, letters, letters, None),
    (ops.then, None, None, ops.pairs, None, True),
    (ops.add_modulo, ops.affine_sum, ops.after, st.integers(0, 9), ops.pairs, True),
    (operator.add, ops.add_to_sum, operator.add, numbers, numbers, True),
    (operator.add, None, None, numbers, None, None),
    (operator.add, None, None, letters, None, None),
]
cuts = st.none() | st.integers(-150, 150)


class ListsMachine(RuleBasedStateMachine):
    @initialize(
        algebra=st.sampled_from(ALGEBRAS), size=st.sampled_from([0, 3, 40, 300]), data=st.data()
    )
    def create(self, algebra, size, data):
        self.op, self.apply, compose, self.values, self.changes, native = algebra
        seeds = data.draw(st.lists(self.values, min_size=1, max_size=7))
        self.model = Random(0).choices(seeds, k=size)
        self.real = FoldList(
            self.model, self.op, apply=self.apply, compose=compose, identity=None, native=native
        )
        self.others = [(self.real.copy(), self.model[:])]

    def span(self, ends):
        return sorted(end % (len(self.model) + 1) for end in ends)

    def folded(self, start, stop):
        return reduce(self.op, self.model[start:stop]) if start < stop else None

    @rule(place=places)
    def switch(self, place):
        self.others.append((self.real, self.model))
        real, model = self.others[place % len(self.others)]
        self.real, self.model = real.copy(), model[:]

    @rule(index=st.integers(-150, 150), times=st.sampled_from([1, 30]), data=st.data())
    def edit(self, index, times, data):
        value = data.draw(self.values)
        for target in (self.real, self.model):
            for _ in range(times):
                target.insert(index, value)
            target[index % len(target)] = value
        for _ in range(times // 2 + 1):
            place = index * 7 % len(self.model)
            same(self.real.pop(place), self.model.pop(place))

    @rule(
        start=cuts,
        stop=cuts,
        step=st.sampled_from([None, None, None, 3, -1]),
        place=places,
        how=st.integers(0, 2),
    )
    def slices(self, start, stop, step, place, how):
        part = slice(start, stop, step)
        real, model = self.others[place % len(self.others)]
        if step:
            real, model = self.real[part][::-1], self.model[part][::-1]
        if how == 0:
            del self.real[part], self.model[part]
        elif how == 1 and len(self.model) < 900:
            self.real[part], self.model[part] = real, model
        else:
            self.real, self.model = real[:99] + self.real[part], model[:99] + self.model[part]

    @rule(ends=ends, how=st.integers(0, 2), data=st.data())
    def change_a_range(self, ends, how, data):
        start, stop = self.span(ends)
        part = self.model[start:stop]
        if how == 0:
            self.real.assign(start, stop, value := data.draw(self.values))
            self.model[start:stop] = [value] * len(part)
        elif how == 1 and self.apply:
            self.real.update(start, stop, change := data.draw(self.changes))
            self.model[start:stop] = [self.apply(change, value, 1) for value in part]
        else:
            self.real.reverse(start, stop)
            self.model[start:stop] = part[::-1]

    @rule(ends=ends)
    def fold(self, ends):
        start, stop = self.span(ends)
        same(self.real.fold(start, stop), self.folded(start, stop))
        if self.values is letters:
            text = "".join(self.model[start:stop])
            assert self.real.max_right(start, text.startswith) == stop
            assert self.real.min_left(stop, text.endswith) == start

    def teardown(self):
        for real, model in [(self.real, self.model), *self.others] if hasattr(self, "real") else []:
            invariants.check(real)
            same((len(real), list(real)), (len(model), model))


TestFoldList = ListsMachine.TestCase


def test_a_list_joined_to_its_own_copies():
    row = FoldList([(3, 1)], ops.then)
    for _ in range(62):
        row += row
    assert row.fold() == FoldList.repeat((3, 1), 2**62, ops.then).fold()
    assert row.fold(1)[0] == pow(3, 2**62 - 1, ops.MODULUS)
    for grow in (
        lambda: row + row,
        lambda: row.append((1, 1)),
        lambda: FoldList.repeat(1, 2**64, min),
    ):
        with pytest.raises(OverflowError):
            grow()
    with pytest.raises(MemoryError):
        row.tolist()
    row.reverse(5, 2**61)
    del row[7 : 2**62 - 2]
    assert row.tolist() == [(3, 1)] * 9


@pytest.mark.parametrize("where", ["front", "back", "middle"])
def test_op_is_used_a_logarithmic_number_of_times(where):
    calls = []
    row = FoldList([1], lambda a, b: calls.append(1) or a + b)
    size = 4000 if COMPILED else 500
    for i in range(size):
        row.insert({"front": 0, "back": i + 1, "middle": i // 2}[where], 1)
    assert row.fold() == size + 1 and len(calls) < 24 * size


def test_a_refused_value_changes_nothing_and_storage_is_given_back():
    row = FoldList([{i} for i in range(200)], operator.or_)
    with pytest.raises(TypeError):
        row.insert(5, 1)
    alive = list(map(weakref.ref, row))
    snapshot = row[150:]
    del row[10:]
    gc.collect()
    assert sum(ref() is not None for ref in alive) == len(row) + len(snapshot) == 60


def test_op_may_use_a_list_that_shares_its_storage():
    def joined(left, right):
        if twins:
            twin = twins.pop()
            twin.reverse()
            assert twin.fold(3, 90) == text[::-1][3:90]
        return left + right

    text, twins = "abcdefg" * 20, []
    row = FoldList(text, joined)
    twins += [row.copy() for _ in range(9)]
    row.reverse(5, 100)
    assert (row.fold(), twins) == (text[:5] + text[99:4:-1] + text[100:], [])


@pytest.mark.parametrize("width", [1, 2, 3])
@pytest.mark.parametrize("odd", [2**63 - 1, 2**70, 0.5])
def test_lists_of_words_and_of_objects_join(width, odd):
    def plus(a, b):
        return tuple(a[i] + b[i] for i in range(width))

    model = [(i,) * width for i in range(100)]
    row, other = (FoldList(model, plus, native=native) for native in (True, False))
    saved = row.copy()
    row[7] = (odd,) * width
    for joined, values in (
        (other + saved, model * 2),
        (saved + FoldList(model, plus, native=True) + other, model * 3),
        (saved + row, [*model, *model[:7], row[7], *model[8:]]),
    ):
        joined.reverse(50, 150)
        values[50:150] = values[149:49:-1]
        same((joined.tolist(), joined.fold(1)), (values, reduce(plus, values[1:])))


def test_a_cycle_through_a_change_or_a_tuple_is_collected():
    def first(a, _):
        return a

    for use in (lambda r: r.update(0, 99, [r]), lambda r: r.insert(50, (1, (r,)))):
        row = FoldList(range(99), first, apply=lambda _, fold, __: fold, compose=first)
        use(row)
        alive = weakref.ref(row)
        row = None
        gc.collect()
        assert alive() is None


@pytest.mark.parametrize(
    "op",
    [
        lambda a, b: (a * b + 1) % 101,
        lambda a, b: (a + 2 * b) % 101,
        lambda a, b: abs(a - b),
        lambda a, b: (min(a, b) * 3 + max(b, a)) % 101,
        lambda a, b: a if a > b else (a + b) % 101,
    ],
)
@pytest.mark.parametrize("odd", [7, 0.0])
def test_folds_are_grouped_alike_whether_or_not_op_is_known_to_commute(op, odd):
    rng = Random(0)
    values = [rng.randrange(50) for _ in range(400)]
    rows = [FoldList(values, op, native=native) for native in (True, False)]
    for step in range(60):
        start, stop = sorted(rng.sample(range(401), 2))
        for row in rows:
            row.reverse(start, stop)
            row[start] = odd if step == 40 else step
        same(*(row.fold(9) for row in rows))


def test_a_tie_between_types_follows_the_reversed_order():
    row = FoldList([0, *range(1, 400), 0.0], min)
    row.reverse()
    same(row.fold(), 0.0)


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        (lambda a, b: (b + a) % 7 ^ a * b, True),
        (lambda a, b: a * a + b * b, True),
        (lambda a, b: a - b, False),
        (lambda a, b: a, False),
        (lambda a, b: (a // b, a + b)[1], False),
    ],
)
@compiled_only
def test_what_is_proved_to_commute(op, expected):
    from rangekit.engines.translate.layout import Layout
    from rangekit.engines.translate.tracing import translate

    integer = Layout(0, [], None)
    assert translate(op, "op", integer, integer, False).commutes == expected


@pytest.mark.parametrize("op", [operator.add, lambda a, b: a + b])
def test_no_snapshot_sees_an_edit_in_place(op):
    rng = Random(0)
    row, model, kept = FoldList(range(1000), op), list(range(1000)), []
    for step in range(600):
        i = rng.randrange(len(model))
        for target in (row, model):
            (target.pop(i), target.insert(i // 2, step)) if step % 3 else target.__setitem__(i, 1)
        if step % 50 == 0:
            take = rng.choice([lambda x: x.copy(), lambda x: x[9:], lambda x: x[:0] + x])
            kept.append((take(row), take(model)))
        if step == 300:
            row[5:6], model[5:6] = row, model
    with pytest.raises(TypeError):
        row.insert(7, "text")
    for real, expected in [*kept, (row, model)]:
        assert (real.tolist(), real.fold()) == (expected, sum(expected))
        invariants.check(real)


@pytest.mark.parametrize("op", [operator.add, min, operator.xor])
@pytest.mark.parametrize("rare", [7, 2**62, -(2**63), 2**63 - 1, 2**70, 0.5, True])
def test_edits_of_long_leaves_of_numbers_reach_no_snapshot(op, rare):
    random = Random(0)
    rare = 9 if op is operator.xor and rare == 0.5 else rare
    model = [random.randrange(-9, 9) for _ in range(700)]
    row = FoldList(model, op)
    snapshots = []
    for step in range(1500):
        index = random.randrange(len(model))
        value = rare if step > 900 and step % 40 == 0 else random.randrange(-9, 9)
        if step % 3 == 0:
            row[index] = model[index] = value
        elif random.random() < (0.8 if step < 600 else 0.2):
            row.insert(index, value)
            model.insert(index, value)
        else:
            same(row.pop(index), model.pop(index))
        if step % 200 == 0:
            snapshots.append((row.copy(), model[:]))
        elif step % 70 == 0:
            row.reverse(index)
            model[index:] = model[index:][::-1]
        assert row.fold(index // 2) == reduce(op, model[index // 2 :])
    for real, values in [*snapshots, (row, model)]:
        invariants.check(real)
        same(real.tolist(), values)
        assert real.fold() == reduce(op, values)


def test_without_op_it_holds_anything_and_does_not_fold():
    values = [None, math.nan, [1], 2**70, "a"] * 200
    real = FoldList(values)
    saved = real.copy()
    real.reverse()
    real.insert(1, print)
    assert all(map(operator.is_, real, ["a", print, *values[-2::-1]]))
    assert len(pickle.loads(pickle.dumps(saved))) == len(values)
    for call in (real.fold, FoldList().fold, lambda: real.max_right(0, bool)):
        with pytest.raises(TypeError, match="no op"):
            call()


def test_unchanged_is_kept_and_changes_no_result():
    real = FoldList(range(99), max, apply=raised, compose=operator.add, unchanged=0)
    real.update(0, 50, 100)
    twin = pickle.loads(pickle.dumps(real[10:]))
    assert (twin.fold(), twin.__getstate__()[2]["unchanged"]) == (149, 0)


def raised(change, most, length):
    return most + change
