"""MovingWindow against `moving`, to the bit."""

import math
import pickle
import sys
import tracemalloc
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import COMPILED, MovingWindow, moving

from ..support import invariants
from ..support.running import compiled_only

SPECIAL = [1e17, -1e17, 1e-30, 0.1, 1.0, 3.0, -0.0, 0.0, 5e-324, 1e308, math.inf, -math.inf]
gaps = st.sampled_from([None, math.nan])
floats = st.floats(allow_nan=False) | st.floats(-9, 9) | st.sampled_from(SPECIAL)
integers = st.integers(-3, 3) | st.integers(-(2**70), 2**70) | st.integers(2**53 - 2, 2**53 + 2)
others = st.sampled_from([Decimal("0.1"), Decimal("7"), Fraction(1, 3), 2])
streams = st.one_of(
    st.lists(kind | gaps, min_size=1, max_size=40)
    for kind in (floats, integers, floats | others, st.floats(-9, 9))
)
sides = st.sampled_from(["right", "left", "both", "neither"])
EXACT = [(name,) for name in "count nunique sum mean min max median rank".split()]
EXACT += [("rank", True)]
EXACT += [("quantile", 0.3, way) for way in "linear lower higher nearest midpoint".split()]
CLOSE = [("var",), ("std",), ("var", 0), ("std", 2.5)]


def ask(subject, question):
    return getattr(subject, question[0])(*question[1:])


def bits(number):
    """An integer is as good as the float that equals it."""
    return repr(float(number) if float(number) == number else number)


def follow(values, times, make, batch, rng):
    """Feed a window, and others that are restored or begun late, and compare them at each step."""
    expected = {question: ask(batch, question) for question in EXACT + CLOSE}
    live = make()
    for row, (value, time) in enumerate(zip(values, times)):
        if rng.random() < 0.7:
            live.append(value, time)
        else:
            live.extend([value], None if time is None else [time])
        if rng.random() < 0.1:
            live = pickle.loads(pickle.dumps(live))
        late = make()
        first = max(0, row - len(live.__getstate__()[1]))
        late.extend(values[first : row + 1], None if time is None else times[first : row + 1])
        for question in rng.sample(EXACT + CLOSE, 6):
            found = ask(live, question)
            assert repr(found) == repr(ask(late, question)), question
            if question in EXACT:
                assert bits(found) == bits(expected[question][row]), question
            else:
                close = pytest.approx(expected[question][row], 1e-9, 1e-320, nan_ok=True)
                assert found == close, question
    invariants.check(live)


@given(streams, st.integers(0, 9), st.integers(0, 9), sides, st.randoms(use_true_random=False))
def test_by_count(values, size, least, closed, rng):
    options = {"min_periods": least if least <= size else None, "closed": closed}
    batch = moving(values, size, **options)
    follow(
        values,
        [None] * len(values),
        lambda: MovingWindow(size, **options),
        batch,
        Random(rng.random()),
    )


CLOCKS = [
    (0, 1),
    (0.0, 0.1),
    (2**60, 1),
    (datetime(2027, 1, 1), timedelta(microseconds=1)),
    (pd.Timestamp(0, tz="UTC"), pd.Timedelta(1)),
    (np.datetime64("2027-01"), np.timedelta64(1, "M")),
]


@given(streams, st.sampled_from(CLOCKS), st.integers(0, 6), sides, st.integers(0, 999))
def test_by_time(values, clock, length, closed, seed):
    rng = Random(seed)
    origin, unit = clock
    times = [origin + unit * tick for tick in sorted(rng.choices(range(25), k=len(values)))]
    options = {"min_periods": rng.choice([None, 0, 2]), "closed": closed}
    batch = moving(values, unit * length, times=times, **options)
    follow(values, times, lambda: MovingWindow(duration=unit * length, **options), batch, rng)


@given(st.lists(floats.filter(math.isfinite), min_size=1, max_size=12), st.integers(1, 12))
def test_a_mean_is_correctly_rounded(values, size):
    windows = [values[max(0, stop - size) : stop] for stop in range(1, len(values) + 1)]
    expected = [float(sum(map(Fraction, window)) / len(window)) for window in windows]
    assert moving(values, size, min_periods=1).mean() == expected


@pytest.mark.parametrize("count", [2, 3, 6, 7, 10, 49])
@pytest.mark.parametrize("nudge", [0, 2.0**-70, -(2.0**-70), 2.0**-105, 1e-300, -1e-300])
def test_a_mean_at_a_tie(count, nudge):
    rng = Random(count)
    for _ in range(100):
        tie = (rng.getrandbits(52) + 2**52 + Fraction(1, 2)) * count
        values = [float(tie), float(tie - Fraction(float(tie))) + nudge] + [0.0] * (count - 2)
        values[-1] += nudge * (count > 2)
        live = MovingWindow(count)
        live.extend(values)
        expected = float(sum(map(Fraction, values)) / count)
        assert live.mean() == moving(values, count).mean()[-1] == expected


def test_time_passes():
    live = MovingWindow(duration=pd.offsets.Minute(2), closed="left")
    start = datetime(2027, 1, 1, tzinfo=timezone.utc)
    live.extend([1, 2], [start, start + timedelta(minutes=1)])
    seen = [live.tolist()]
    for minutes in 1, 2, 3, 4:
        live.advance(start + timedelta(minutes=minutes))
        seen.append(live.copy().tolist())
    assert seen == [[1], [1], [1, 2], [2], []]
    live.clear()
    live.append(5, datetime(2000, 1, 1))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda live: live.append(1, 4), ValueError, "FoldMap"),
        (lambda live: live.advance(4), ValueError, "FoldMap"),
        (lambda live: live.extend([1, 2], [9, 8]), ValueError, "position 1"),
        (lambda live: live.append(1), ValueError, "needs a time"),
        (lambda live: live.append(1, math.inf), ValueError, "finite"),
        (lambda live: live.append(1, datetime.min), TypeError, "both be numbers"),
        (lambda live: live.extend([1, "2"], [8, 9]), TypeError, "numbers, not str"),
        (lambda live: live.extend([1], [8, 9]), ValueError, "differ in length"),
        (lambda live: live.quantile(2), ValueError, "from 0 to 1"),
        (lambda live: MovingWindow(3).append(1, 0), TypeError, "no times"),
        (lambda live: MovingWindow(), TypeError, "either size"),
        (lambda live: MovingWindow(timedelta(1)), TypeError, "give duration"),
        (lambda live: MovingWindow(duration="1h"), TypeError, "timedelta"),
    ],
)
def test_an_error_changes_nothing(call, error, words):
    live = MovingWindow(duration=10)
    live.append(7, 5)
    with pytest.raises(error, match=words):
        call(live)
    live.append(1, 5)
    assert (live.tolist(), live.mean()) == ([7, 1], 4)


def test_a_long_run_neither_drifts_nor_grows():
    block = (np.random.default_rng(1).standard_normal(10**4) * 1e3).tolist()
    block[17] = 1e17
    live = MovingWindow(1000)
    sizes = []
    for turn in range(1000 if COMPILED else 4):
        if turn in (1, 999 if COMPILED else 3):
            tracemalloc.start()
        for value in block:
            live.append(value)
        live.mean(), live.std(), live.max()
        if tracemalloc.is_tracing():
            sizes.append(tracemalloc.get_traced_memory()[0])
            tracemalloc.stop()
    fresh = MovingWindow(1000)
    fresh.extend(block)
    assert (live.mean(), live.std(), live.max()) == (fresh.mean(), fresh.std(), fresh.max())
    assert max(sizes) < 10_000


@compiled_only
def test_a_small_window_is_light():
    rng = Random(1)
    tracemalloc.start()
    windows = [MovingWindow(10) for _ in range(1000)]
    for live in windows * 25:
        live.append(rng.random())
        live.mean(), live.std()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert (size - sys.getsizeof(windows)) / len(windows) <= 1000
