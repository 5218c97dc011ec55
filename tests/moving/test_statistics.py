"""Every statistic against fractions, on the windows that pandas would choose."""

import math
import pickle
from fractions import Fraction
from functools import reduce
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import COMPILED, moving

from ..support.model import same
from ..support.running import INTERPRETED, compiled_only, python
from ..support.windows import window_of

DRAWS = {
    "noise": lambda rng, i: rng.gauss(0, 1),
    "ties": lambda rng, i: rng.choice([0.1, 0.1, 0.1, -0.0, 0.0, 3.0]),
    "constant": lambda rng, i: 0.1,
    "sorted": lambda rng, i: i * 0.37,
    "offset": lambda rng, i: 1e15 + rng.randint(0, 9) / 8,
    "spikes": lambda rng, i: (
        rng.choice([1e16, -1e16, 1e40]) if rng.random() < 0.1 else rng.random()
    ),
    "wide": lambda rng, i: rng.uniform(-1, 1) * 10.0 ** rng.randint(-300, 280),
    "halfway": lambda rng, i: rng.choice([1.0, 2.0**-53, -(2.0**-54), 2.0**-200, -(2.0**-200)]),
    "huge": lambda rng, i: rng.uniform(-1, 1) * rng.choice([1.7e308, 1e300]),
    "subnormal": lambda rng, i: rng.randint(-9, 9) * rng.choice([5e-324, 1e-300]),
    "infinite": lambda rng, i: rng.choice([math.inf, -math.inf, *[rng.random()] * 9]),
    "integers": lambda rng, i: rng.randint(-9, 9),
    "nanoseconds": lambda rng, i: 2**62 + rng.randint(-9, 9),
    "near 2**53": lambda rng, i: 2**53 - rng.randint(1, 9),
}


def draw(name, size, gaps, seed=0):
    rng = Random(seed)
    return [math.nan if rng.random() < gaps else DRAWS[name](rng, i) for i in range(size)]


def rounded(value):
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def check_window(found, window, least):
    """`found` has each statistic of one window."""
    present = [x for x in window if x == x]
    n = len(present)
    assert found["count"] == n
    if n < max(least, 1):
        same(float(found["sum"]), math.nan if n < least else 0.0)
        assert all(math.isnan(found[name]) for name in found if name not in ("count", "sum"))
        return
    assert (found["min"], found["max"]) == (min(present), max(present))
    assert found["fold"] == reduce(lambda a, b: b, present)
    newest = window[-1]
    rank = sum(x < newest for x in present) + (present.count(newest) + 1) / 2
    same((found["rank"], found["pct"]), (rank, rank / n) if newest == newest else (math.nan,) * 2)
    ordered = sorted(map(float, present))
    for method in ("lower", "higher", "nearest"):
        assert found[method] == np.quantile(ordered, 0.3, method=method)
    infinities = [x for x in present if math.isinf(x)]
    if infinities:
        same((found["sum"], found["mean"]), (sum(infinities),) * 2)
        assert math.isnan(found["var"]) and math.isnan(found["std"])
        same(found["median"] + 0.0, (ordered[n // 2] + ordered[(n - 1) // 2]) / 2 + 0.0)
        return
    middle = Fraction(ordered[n // 2]) + Fraction(ordered[(n - 1) // 2])
    assert found["median"] == float(middle / 2)
    if max(map(abs, ordered)) < 1e307:
        for method in ("linear", "midpoint"):
            assert found[method] == np.quantile(ordered, 0.3, method=method)
    exact = list(map(Fraction, present))
    total = sum(exact)
    assert found["sum"] == (total if type(present[0]) is int else rounded(total))
    assert abs(Fraction(found["mean"]) - total / n) <= math.ulp(float(total / n))
    assert min(present) < max(present) or found["mean"] == float(present[0])
    spread = sum((x - total / n) ** 2 for x in exact)
    if n > 1:
        assert found["var"] == pytest.approx(
            rounded(spread / (n - 1)), rel=1e-9, abs=5e-324 * bool(spread)
        )
    else:
        assert math.isnan(found["var"])
    assert (
        abs(Fraction(found["std"]) ** 2 - spread / n) <= spread / n / 10**9 or found["std"] < 1e-310
    )


def everything(windows):
    found = {
        name: getattr(windows, name)() for name in "count sum mean var min max median rank".split()
    }
    found.update(std=windows.std(0), pct=windows.rank(True), fold=windows.fold(lambda a, b: b))
    for method in ("linear", "lower", "higher", "nearest", "midpoint"):
        found[method] = windows.quantile(0.3, method)
    return found


def check(values, window, times=None, step=1, **options):
    found = everything(moving(values, window, times=times, **options))
    least = options.pop("min_periods", None)
    least = (window if times is None else 1) if least is None else least
    for i in range(0, len(values), step):
        part = [values[j] for j in window_of(i, len(values), window, times, **options)]
        check_window({name: results[i] for name, results in found.items()}, part, least)


SIDES = st.sampled_from(["right", "left", "both", "neither"])


@pytest.mark.skipif(pd.__version__ < "3", reason="older ones misplace windows among tied times")
@given(st.lists(st.integers(0, 15)), st.integers(0, 7), SIDES, st.booleans(), st.booleans())
def test_the_model_of_the_windows_is_pandas(times, length, closed, center, timed):
    times = sorted(times)
    places = pd.Series(range(len(times)), pd.to_datetime(times, unit="s"))
    chosen = places.rolling(f"{length}s" if timed else length, 0, center, closed=closed)
    for i, (start, count) in enumerate(zip(chosen.min().fillna(0), chosen.count())):
        rows = window_of(i, len(times), length, times if timed else None, closed, center)
        assert rows == range(int(start), int(start + count))


@pytest.mark.parametrize("name", DRAWS)
@given(st.integers(0, 999), st.integers(0, 7), SIDES, st.booleans(), st.booleans())
def test_small_series(name, seed, window, closed, center, timed):
    rng = Random(seed)
    values = draw(name, rng.randint(0, 12), rng.choice([0, 0.2, 0.8]), seed)
    times = sorted(rng.randint(0, 15) for _ in values) if timed else None
    least = rng.choice([None, 0, rng.randint(0, window)])
    check(values, window, times, closed=closed, center=center, min_periods=least)


@pytest.mark.parametrize("name", DRAWS)
@pytest.mark.parametrize(("window", "gaps", "timed"), [(9, 0, 0), (70, 0.1, 1), (1100, 0.97, 0)])
def test_series_of_several_frames(name, window, gaps, timed):
    if not COMPILED and name not in ("noise", "spikes", "nanoseconds"):
        pytest.skip("slow when interpreted")
    values = draw(name, 14_000, gaps)
    times = sorted(Random(1).choices(range(14_000), k=14_000)) if timed else None
    check(values, window, times, step=211, center=bool(timed), min_periods=2)


@pytest.mark.parametrize("window", [1, 2, 3, 4, 5, 8, 9, 13, 16, 17, 31, 64, 65, 200, 257])
def test_extremes_far_from_the_ends_among_gaps_and_infinities(window):
    rng = Random(window)
    values = [rng.choice([rng.random(), rng.random(), math.inf, -math.inf]) for _ in range(12_000)]
    values = [x if rng.random() < 2 / (window + 2) else math.nan for x in values]
    found = moving(values, window, min_periods=0)
    parts = [
        [x for x in values[max(i + 1 - window, 0) : i + 1] if x == x] for i in range(len(values))
    ]
    for extreme, results in ((min, found.min()), (max, found.max())):
        assert repr(results) == repr([extreme(part, default=math.nan) for part in parts])


def test_a_long_window_whose_pivot_is_a_spike():
    values = [0.1] * 5999 + [1e9] + [0.1] * 50
    expected = float((Fraction(1e9) - Fraction(0.1)) ** 2 / 6000)
    for least in (1, 6000):
        assert moving(values, 6000, min_periods=least).var()[-9] == pytest.approx(
            expected, rel=1e-9
        )


@pytest.mark.parametrize("scale", [0, -990, 900])
@pytest.mark.parametrize("spread", [20, 40, 55, 70])
def test_sums_near_a_tie_are_correctly_rounded_however_far_apart_the_magnitudes(spread, scale):
    rng = Random(spread)
    exponents = [scale - k for k in (0, 1, 2, spread // 2, min(53, spread), spread)]
    values = [
        math.ldexp(rng.choice([1, -1, 1, 1 + 2**-52, -1 - 2**-52]), rng.choice(exponents))
        for _ in range(3000)
    ]
    for window in (3, 6):
        found = moving(values, window, min_periods=1)
        for i, (total, mean) in enumerate(zip(found.sum(), found.mean())):
            part = values[max(i - window + 1, 0) : i + 1]
            assert total == math.fsum(part)
            exact = sum(map(Fraction, part)) / len(part)
            assert abs(Fraction(mean) - exact) <= math.ulp(float(exact))


@compiled_only
def test_both_forms_and_both_kinds_give_the_same_bits(tmp_path):
    series = [draw(name, 400, 0.05) for name in list(DRAWS)[:11]]
    code = """
import pickle, sys
from rangekit import moving
from tests.moving.test_statistics import everything
print([everything(moving(values, 33, min_periods=2)) for values in
pickle.load(open(sys.argv[1], 'rb'))])
"""
    ours = [everything(moving(values, 33, min_periods=2)) for values in series]
    (tmp_path / "series").write_bytes(pickle.dumps(series))
    assert python(code, str(tmp_path / "series"), env=INTERPRETED) == f"{ours}\n"
    for values, expected in zip(series, ours):
        found = everything(moving(np.array(values), 33, min_periods=2))
        same({name: array.tolist() for name, array in found.items()}, expected)


NAN = math.nan


def test_what_users_of_other_tools_report():
    assert (
        moving([0.0, 1e16, -1e16, 1.0], 3).sum()[-1] == moving([1e16, -1e16, 1.0], 3).sum()[-1] == 1
    )
    same(moving([1, NAN, 2, 3, 4], 2, min_periods=1).sum(), [1, 1, 2, 5, 7])
    same(moving([1.5, 0.25, 4, 2.5], 3).median(), [NAN, NAN, 1.5, 2.5])
    tied = moving([1, 2, 4, 8, 16], 5, times=[0, 0, 4, 4, 20], closed="left", min_periods=0)
    same(tied.sum(), [0, 0, 3, 3, 0])
