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


TARGETS = {
    "sum": 2,
    "mean": 2,
    "std": 2,
    "max": 1,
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
    return table


def moving_hostile():
    size = N // 10
    data = {
        "sorted": numpy.sort(NOISE[:size]),
        "constant": numpy.full(size, 0.1),
        "1e-8 to 1e8": NOISE[:size] * 10.0 ** rng.integers(-8, 9, size),
        "1e-300 to 1e300": NOISE[:size] * 10.0 ** rng.integers(-300, 301, size),
        "integers near 2^62": rng.integers(0, 999, size) * 1024 + 2**62,
    }
    names = ("mean", "std", "max", "median", "rank")
    table = Table(["Data, window 1000", *(f"{name}, ns" for name in names)])
    for kind, values in data.items():
        times = each_time([getattr(moving(values, 1000), name) for name in names], 3)
        table.add(kind, *(f"{1e9 * t / size:,.0f}" for t in times))
    return table


def moving_accuracy():
    size, window = 20_000, 100
    spiked = NOISE[:size].copy()
    spiked[500] = 1e17
    data = {"noise": NOISE[:size], "after one spike": spiked, "offset of 1e9": NOISE[:size] + 1e9}
    table = Table(
        ["Data", "Library", "Sums correctly rounded", "Worst error of a sum", "Of a variance"]
    )
    for kind, values in data.items():
        places = range(1000, size, 37)
        parts = [values[i - window + 1 : i + 1].tolist() for i in places]
        sums = numpy.array([math.fsum(part) for part in parts])
        exact = [list(map(Fraction, part)) for part in parts]
        variances = numpy.array(
            [float((sum(x * x for x in p) - sum(p) ** 2 / window) / (window - 1)) for p in exact]
        )
        series, indexed = polars.Series(values), pandas.Series(values).rolling(window)
        for library, total, variance in (
            ("rangekit", moving(values, window).sum(), moving(values, window).var()),
            ("polars", series.rolling_sum(window), series.rolling_var(window)),
            ("pandas", indexed.sum(), indexed.var()),
            (
                "bottleneck",
                bottleneck.move_sum(values, window),
                bottleneck.move_var(values, window, ddof=1),
            ),
        ):
            total, variance = (numpy.asarray(found)[places] for found in (total, variance))
            errors = [
                f"{abs(a / b - 1).max():.0e}" for a, b in ((total, sums), (variance, variances))
            ]
            table.add(kind, library, f"{(total == sums).mean():.0%}", *errors)
    return table
