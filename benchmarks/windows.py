"""`moving` and `rolling` against pandas, polars, bottleneck and SciPy: speed and accuracy."""

import math
import os
from datetime import timedelta
from fractions import Fraction
from functools import partial
from itertools import product

os.environ["POLARS_MAX_THREADS"] = "1"

import bottleneck
import numpy
import pandas
import polars
from scipy.ndimage import percentile_filter

from rangekit import moving, rolling

from .timing import Table, each_time, figure

N = 10**6
rng = numpy.random.default_rng(0)
NOISE = rng.standard_normal(N)
WALK = NOISE.cumsum()
HOLES = numpy.where(rng.random(N) < 0.05, math.nan, 0)
DATA = {"noise": NOISE, "walk": WALK, "noise, gaps": NOISE + HOLES, "walk, gaps": WALK + HOLES}
TIMES = (rng.exponential(3e8, N).cumsum()).astype("int64").astype("datetime64[ns]")
GROUPS = rng.integers(0, 5000, N)

TARGETS = {
    "sum": 2,
    "mean": 2,
    "std": 2,
    "max": 1.3,
    "rolling max": 1,
    "median": 1.2,
    "quantile": 1.2,
}


def count_calls(label, values, window):
    """Return our call and the peers'. SciPy cannot skip gaps, nor can `rolling`."""
    name = label.split()[-1]
    series = polars.Series(values, nan_to_null=True)
    ours = moving(values, window, min_periods=1)
    if name in ("median", "quantile"):
        q = 0.5 if name == "median" else 0.9
        calls = {
            "rangekit": ours.median if name == "median" else partial(ours.quantile, q),
            "polars": partial(series.rolling_quantile, q, "linear", window, min_samples=1),
        }
        if not series.null_count():
            calls["SciPy"] = partial(percentile_filter, values, 100 * q, window)
    else:
        calls = {
            "rangekit": getattr(ours, name)
            if name == label
            else partial(rolling, values, window, max),
            "polars": partial(getattr(series, f"rolling_{name}"), window, min_samples=1),
        }
    if name != "quantile":
        calls["bottleneck"] = partial(getattr(bottleneck, f"move_{name}"), values, window, 1)
    return calls


def time_calls(name, values):
    series, by = polars.Series(values, nan_to_null=True), polars.Series(TIMES)
    indexed = pandas.Series(values, TIMES)
    return {
        "rangekit": lambda: getattr(moving(values, timedelta(minutes=5), times=TIMES), name)(),
        "polars": partial(getattr(series, f"rolling_{name}_by"), by, "5m"),
        "pandas": lambda: getattr(indexed.rolling("5min"), name)(),
    }


def group_calls(name, window):
    frame = polars.DataFrame({"x": NOISE, "id": GROUPS, "time": TIMES})
    if window == "1 day":
        ours = partial(moving, NOISE, timedelta(days=1), times=TIMES, by=GROUPS)
        theirs = getattr(polars.col("x"), f"rolling_{name}_by")("time", "1d")
    else:
        ours = partial(moving, NOISE, window, by=GROUPS)
        theirs = getattr(polars.col("x"), f"rolling_{name}")(window)
    return {
        "rangekit": lambda: getattr(ours(), name)(),
        "polars": partial(frame.select, theirs.over("id")),
    }


def label_calls(dtype):
    frame = polars.DataFrame({"x": NOISE, "id": GROUPS})
    frame = frame.with_columns(id=polars.format("user-{}", "id").cast(dtype))
    return {
        "rangekit": lambda: moving(frame["x"], 50, by=frame["id"]).mean(),
        "polars": partial(frame.select, polars.col("x").rolling_mean(50).over("id")),
    }


def short_calls(make, peer, theirs):
    pieces = list(map(make, NOISE.reshape(-1, 100)))
    return {
        "rangekit": lambda: [moving(piece, 10).mean() for piece in pieces],
        peer: lambda: [theirs(piece, 10) for piece in pieces],
    }


def other_calls(window):
    """Yield the name, the target and the calls of the statistics that fewer peers have."""
    ours, frame = moving(NOISE, window), polars.DataFrame({"x": NOISE, "y": WALK})
    for name in ("corr", "cov"):
        theirs = getattr(polars, f"rolling_{name}")("x", "y", window_size=window)
        calls = {"rangekit": partial(getattr(ours, name), WALK)}
        yield name, 1.2, {**calls, "polars": partial(frame.select, theirs)}
    for name, theirs in (("skew", frame["x"].rolling_skew), ("kurt", frame["x"].rolling_kurtosis)):
        calls = {"rangekit": getattr(ours, name), "polars": partial(theirs, window, bias=False)}
        yield name, 1, {**calls, "pandas": getattr(pandas.Series(NOISE).rolling(window), name)}
    theirs = partial(bottleneck.move_argmax, NOISE, window)
    yield "argmax", 1.5, {"rangekit": ours.argmax, "bottleneck": theirs}
    few = (NOISE * 100).round()
    theirs = pandas.Series(few).rolling(window).nunique
    yield "nunique", 2, {"rangekit": moving(few, window).nunique, "pandas": theirs}


def moving_speed():
    table = Table(["Statistic", "Window", "Data", "Ours, ns", "Peers, ns", "Times as fast"])

    def race(label, window, kind, calls, target, against_best):
        times = dict(zip(calls, (1e9 * t / N for t in each_time(calls.values(), 5))))
        ours = times.pop("rangekit")
        times = dict(sorted(times.items(), key=lambda peer: peer[1])) if against_best else times
        ratio = next(iter(times.values())) / ours
        others = ", ".join(f"{peer} {figure(ns)}" for peer, ns in times.items())
        table.add(label, window, kind, figure(ours), others, figure(ratio), target=(ratio, target))

    for (label, target), window, kind in product(TARGETS.items(), (20, 1000), DATA):
        if label != "rolling max" or "gaps" not in kind:
            calls = count_calls(label, DATA[kind], window)
            race(label, window, kind, calls, target, label in ("median", "quantile"))
    for name, kind in product(("mean", "max", "median"), list(DATA)[:3]):
        race(name, "5 minutes", kind, time_calls(name, DATA[kind]), 1.5, True)
    for name, window in product(("mean", "max"), (50, "1 day")):
        race(name, window, "5,000 groups", group_calls(name, window), 1.5, True)
    race("mean", 50, "groups by text", label_calls(polars.String), 1, True)
    race("mean", 50, "groups by category", label_calls(polars.Categorical), 1.5, True)
    calls = short_calls(numpy.asarray, "bottleneck", bottleneck.move_mean)
    race("mean", 10, "arrays of 100", calls, 0.1, True)
    calls = short_calls(polars.Series, "polars", polars.Series.rolling_mean)
    race("mean", 10, "Series of 100", calls, 1, True)
    for window in (20, 1000):
        for name, target, calls in other_calls(window):
            race(name, window, "noise", calls, target, True)
    return table


def moving_hostile():
    size = N // 10
    data = {
        "noise": NOISE[:size],
        "p-values": rng.random(size) ** 40,
        "log-normal": numpy.exp(3 * NOISE[:size]),
        "sorted": numpy.sort(NOISE[:size]),
        "constant": numpy.full(size, 0.1),
        "1e-8 to 1e8": NOISE[:size] * 10.0 ** rng.integers(-8, 9, size),
        "1e-300 to 1e300": NOISE[:size] * 10.0 ** rng.integers(-300, 301, size),
        "any 64-bit integers": rng.integers(-(2**52), 2**52, size) * 1024,
        "integers near 2^62": rng.integers(0, 999, size) * 1024 + 2**62,
    }
    windows = {kind: moving(values, 1000) for kind, values in data.items()}
    windows["noise, but window 30,000"] = moving(NOISE[:size], 30_000)
    windows["columns of 10 rows"] = moving(NOISE[:size].reshape(10, -1), 1000, min_periods=1)
    windows["groups of 10 rows"] = moving(
        NOISE[:size], 1000, min_periods=1, by=GROUPS[:size] * 2 + (NOISE[:size] > 0)
    )
    windows["times that tie by the 10,000"] = moving(
        NOISE[:size], 1, times=numpy.arange(size) // 10**4
    )
    names = ("mean", "std", "kurt", "max", "median", "rank")
    table = Table(["Data, window 1000", *(f"{name}, ns" for name in names)])
    for kind, window in windows.items():
        times = each_time([getattr(window, name) for name in names], 3)
        table.add(kind, *(f"{1e9 * t / size:,.0f}" for t in times))
    return table


def exact_moments(xs, ys):
    """Return the variance, skew and kurtosis of `xs`, and its correlation with `ys`."""
    n = len(xs)
    xs, ys = (list(map(Fraction, column)) for column in (xs, ys))
    mean_x, mean_y = sum(xs) / n, sum(ys) / n
    xs, ys = [x - mean_x for x in xs], [y - mean_y for y in ys]
    m2, m3, m4 = (sum(x**power for x in xs) / n for power in (2, 3, 4))
    return (
        float(m2 * n / (n - 1)),
        math.sqrt(n * (n - 1)) / (n - 2) * m3 / m2**1.5,
        float(((n + 1) * m4 / m2**2 - 3 * (n - 1)) * (n - 1) / ((n - 2) * (n - 3))),
        sum(x * y for x, y in zip(xs, ys)) / math.sqrt(n * m2 * sum(y * y for y in ys)),
    )


def moments_by_library(xs, ys, window):
    """Return each library's moving sum, and what `exact_moments` gives."""
    found = {}
    for library, rolled, other in (
        ("rangekit", moving(xs, window), ys),
        ("pandas", pandas.Series(xs).rolling(window), pandas.Series(ys)),
    ):
        found[library] = (
            rolled.sum(),
            rolled.var(),
            rolled.skew(),
            rolled.kurt(),
            rolled.corr(other),
        )
    series, frame = polars.Series(xs), polars.DataFrame({"x": xs, "y": ys})
    found["polars"] = (
        series.rolling_sum(window),
        series.rolling_var(window),
        series.rolling_skew(window, bias=False),
        series.rolling_kurtosis(window, bias=False),
        frame.select(polars.rolling_corr("x", "y", window_size=window)).to_series(),
    )
    return found


def moving_accuracy():
    size, window = 20_000, 100
    spiked = NOISE[:size].copy()
    spiked[500] = 1e17
    data = {"noise": NOISE[:size], "after one spike": spiked, "offset of 1e9": NOISE[:size] + 1e9}
    other = NOISE[:size] + NOISE[size : 2 * size]
    table = Table(
        ["Data", "Library", "Sums correctly rounded", "Worst error: var", "skew", "kurt", "corr"]
    )
    places = range(1000, size, 37)
    parts = [slice(i - window + 1, i + 1) for i in places]
    for kind, values in data.items():
        sums = numpy.array([math.fsum(values[part]) for part in parts])
        exact = numpy.array([exact_moments(values[part], other[part]) for part in parts]).T
        for library, results in moments_by_library(values, other, window).items():
            total, *moments = (numpy.asarray(found)[places] for found in results)
            errors = [(abs(a - b) / (1 + abs(b))).max() for a, b in zip(moments, exact)]
            table.add(kind, library, f"{(total == sums).mean():.0%}", *(f"{e:.0e}" for e in errors))
    return table
