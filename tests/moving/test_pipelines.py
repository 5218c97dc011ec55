"""Groups, steps, forward and expanding windows, and the statistics of pairs and of shape."""

import math
import tracemalloc
from fractions import Fraction
from random import Random

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import moving

from ..support.model import same
from ..support.running import compiled_only
from ..support.windows import window_of
from .test_statistics import DRAWS, SIDES, draw, rounded

NAN = math.nan


def rows_of_windows(size, window, times, closed, center, forward, by):
    """Return the rows of each window, as pandas chooses them; a forward one is their mirror."""
    found = [None] * size
    for label in set(by) - {None}:
        rows = [row for row in range(size) if by[row] == label][:: -1 if forward else 1]
        own = None if times is None else [times[row] for row in rows]
        length = 99 if window is None else window
        for i, row in enumerate(rows):
            found[row] = sorted(
                rows[j] for j in window_of(i, len(rows), length, own, closed, center)
            )
    return found


def deviations(values):
    exact = list(map(Fraction, values))
    mean = sum(exact) / len(exact)
    return [value - mean for value in exact]


def expected_moments(xs, ys):
    """Return each statistic of moments of the present pairs, with its tolerance."""
    n = len(xs)
    if n < 2 or not all(map(math.isfinite, xs + ys)):
        return dict.fromkeys(["cov", "corr", "skew", "kurt"], (NAN, 0))
    dx, dy = deviations(xs), deviations(ys)
    m2, m3, m4 = (sum(d**power for d in dx) / n for power in (2, 3, 4))
    joint, other = sum(a * b for a, b in zip(dx, dy)) / n, sum(d * d for d in dy) / n
    corr = math.sqrt(joint**2 / m2 / other) * (1 if joint > 0 else -1) if m2 * other else NAN
    skew = kurt = NAN
    if m2 and n > 2:
        skew = math.sqrt(m3**2 / m2**3 * n * (n - 1)) / (n - 2) * (1 if m3 > 0 else -1)
    if m2 and n > 3:
        kurt = float(((n * n - 1) * m4 / m2**2 - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3)))
    bound = rounded(max(map(abs, dx)) * max(map(abs, dy)) / 10**10) + 1e-320
    found = {"cov": (rounded(joint * n / (n - 1)), bound), "corr": (corr, 1e-9)}
    return found | {"skew": (skew, 1e-9 * (1 + abs(skew))), "kurt": (kurt, 1e-9 * (1 + abs(kurt)))}


def check_moments(windows, xs, ys, parts):
    found = {"cov": windows.cov(ys), "corr": windows.corr(ys)}
    found |= {"skew": windows.skew(), "kurt": windows.kurt()}
    xs, ys = (np.array(vs, object).tolist() for vs in (xs, ys))
    for i, rows in parts:
        for names, partner in ((("cov", "corr"), ys), (("skew", "kurt"), xs)):
            both = [row for row in rows if xs[row] == xs[row] and partner[row] == partner[row]]
            expected = expected_moments([xs[r] for r in both], [partner[r] for r in both])
            for name in names:
                value, bound = expected[name]
                got = found[name][i]
                assert got == value or abs(got - value) <= bound or (got != got and value != value)


@pytest.mark.parametrize("name", DRAWS)
@given(st.integers(0, 9999), st.none() | st.integers(1, 7), SIDES, st.sampled_from("bcf"))
def test_small_tables(name, seed, window, closed, way):
    rng = Random(seed)
    size = rng.randint(0, 14)
    xs, ys = draw(name, size, 0.15, seed), draw(rng.choice(list(DRAWS)), size, 0.1, seed + 1)
    times = rng.choice([None, sorted(rng.choices(range(15), k=size), reverse=rng.random() < 0.3)])
    by = rng.choice([None, rng.choices(["a", "a", "b", None], k=size)])
    step = rng.choice([1, 1, 3])
    options = {"closed": closed, "center": way == "c", "forward": way == "f"}
    windows = moving(xs, window, times=times, by=by, step=step, min_periods=1, **options)
    parts = rows_of_windows(size, window, times, *options.values(), by or [0] * size)
    parts = list(enumerate(parts))[::step]
    present = [(row, [r for r in rows or () if xs[r] == xs[r]]) for row, rows in parts]
    same(windows.nunique(), [len({xs[r] for r in rows}) or NAN for _, rows in present])
    for found, pick in ((windows.argmin(), min), (windows.argmax(), max)):
        same(
            found,
            [i - pick(rows[::-1], key=xs.__getitem__) if rows else NAN for i, rows in present],
        )
    same(windows.fold(lambda a, b: a), [xs[rows[0]] if rows else NAN for _, rows in present])
    check_moments(windows, xs, ys, [(i, rows or []) for i, (_, rows) in enumerate(parts)])


RNG = np.random.default_rng(0)
NOISE = RNG.normal(size=9000)
HARD = {
    "p-values": np.exp(-20 * NOISE**2),
    "tiny": NOISE * 1e-300,
    "any magnitude": NOISE * 10.0 ** RNG.integers(-300, 300, 9000),
    "spikes": np.where(np.arange(9000) % 299 == 0, 1e12, NOISE),
    "any integer": RNG.integers(-(2**63), 2**63, 9000),
    "nanoseconds": 2**62 + RNG.integers(0, 99, 9000),
}


@pytest.mark.parametrize("name", HARD)
@pytest.mark.parametrize("window", [5, 300])
def test_hard_arrays_need_no_long_integers(name, window, monkeypatch):
    monkeypatch.setattr("rangekit.engines.moving.series.ExactFrame", None)
    values = HARD[name]
    windows = moving(values, window)
    places = range(window, 9000, 1301)
    check_moments(windows, values, NOISE, [(i, range(i + 1 - window, i + 1)) for i in places])
    means, spreads = windows.mean(), windows.std(0)
    for i in places:
        part = list(map(Fraction, values[i + 1 - window : i + 1].tolist()))
        mean = sum(part) / window
        assert abs(Fraction(means[i]) - mean) <= math.ulp(mean)
        variance = sum((x - mean) ** 2 for x in part) / window
        assert abs(Fraction(spreads[i]) ** 2 - variance) <= variance / 10**9


LABELS = [7, 3, None, 7, 3, 7]


@pytest.mark.parametrize(
    "by",
    [
        LABELS,
        tuple(LABELS),
        np.array(LABELS, float),
        pd.Series(LABELS, dtype="category"),
        pd.Series(pd.array(LABELS)),
        pl.Series([x and str(x) for x in LABELS]),
        (np.array([1, 1, 1, 1, 1, 1]), [x and str(x) for x in LABELS]),
    ],
)
@pytest.mark.parametrize("kind", [list, np.array, pd.Series, pl.Series])
def test_kinds_of_labels(by, kind):
    windows = moving(kind([1.0, 2.0, 4.0, 8.0, 16.0, 32.0]), 2, by=by, min_periods=1)
    np.testing.assert_array_equal(np.array(windows.sum()), [1, 2, NAN, 9, 18, 40])
    np.testing.assert_array_equal(np.array(windows.count()), [1, 1, NAN, 2, 2, 2])


def test_many_groups_and_many_short_columns_agree_with_pandas():
    table = pd.DataFrame({"x": NOISE, "id": RNG.integers(0, 300, 9000)})
    expected = table.groupby("id")["x"].rolling(5).max().droplevel(0).sort_index()
    pd.testing.assert_series_equal(
        moving(table["x"], 5, by=table["id"], step=7).max(), expected[::7]
    )
    wide = pd.DataFrame(NOISE.reshape(10, 900))
    pd.testing.assert_frame_equal(moving(wide, 3, step=2).mean(), wide.rolling(3, step=2).mean())
    pd.testing.assert_frame_equal(moving(wide, None).cov(wide[0]), wide.expanding().cov(wide[0]))


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("1 labels for 2", lambda: moving([1, 2], 1, by=[0])),
        ("the column itself", lambda: moving([1, 2], 1, by="id")),
        ("position 3", lambda: moving([1] * 4, 1, by=[0, 0, 1, 0], times=[0, 2, 0, 1])),
        ("step", lambda: moving([1], 1, step=0)),
        ("forward and centred", lambda: moving([1], 1, forward=True, center=True)),
        ("shape", lambda: moving([1, 2], 1).corr([1])),
        ("indexes differ", lambda: moving(pd.Series([1]), 1).cov(pd.Series([1], [5]))),
    ],
)
def test_a_bad_argument_is_named(message, call):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


@compiled_only
def test_the_memory_of_a_stepped_result_follows_its_length():
    values = np.zeros(10**6)
    tracemalloc.start()
    moving(values, 100, step=1000).mean()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**6
