"""`moving` and `rolling` against pandas, polars, bottleneck and SciPy: speed and accuracy."""

import math
import os
from datetime import timedelta
from fractions import Fraction

os.environ["POLARS_MAX_THREADS"] = "1"

import bottleneck
import numpy
import pandas
import polars
from scipy.ndimage import median_filter, percentile_filter

from rangekit import moving, rolling

from .timing import Table, each_time

N = 10**6
rng = numpy.random.default_rng(0)
NOISE = rng.standard_normal(N)
WALK = NOISE.cumsum()
GAPS = numpy.where(rng.random(N) < 0.05, math.nan, NOISE)
DATA = {"noise": NOISE, "walk": WALK, "5% missing": GAPS}
TIMES = (rng.exponential(3e8, N).cumsum()).astype("int64").astype("datetime64[ns]")


def peers_of(name, values, window):
    """Return the peers' calls. The first is the one that the target is set against."""
    series = polars.Series(values, nan_to_null=True)
    if name in ("median", "quantile"):
        calls = {
            "polars": lambda: series.rolling_quantile(
                0.5 if name == "median" else 0.9, "linear", window, min_samples=1
            )
        }
        if name == "median":
            calls["bottleneck"] = lambda: bottleneck.move_median(values, window, 1)
        if values is not GAPS:
            calls["SciPy"] = (
                (lambda: median_filter(values, window))
                if name == "median"
                else (lambda: percentile_filter(values, 90, window))
            )
        return calls
    return {
        "polars": lambda: getattr(series, f"rolling_{name}")(window, min_samples=1),
        "bottleneck": lambda: getattr(bottleneck, f"move_{name}")(values, window, 1),
    }


TARGETS = {
    "sum": 2,
    "mean": 2,
    "std": 2,
    "max": 1,
    "rolling max": 1,
    "median": 1.2,
    "quantile": 1.2,
}


def moving_speed():
    table = Table(["Statistic", "Window", "Data", "Ours, ns", "Peers, ns", "Times as fast"])
    for label, target in TARGETS.items():
        name = label.split()[-1]
        for window in (20, 1000):
            for kind, values in DATA.items():
                if label == "rolling max" and values is GAPS:
                    continue

                def ours(values=values, window=window, label=label):
                    if label == "rolling max":
                        return rolling(values, window, max)
                    return getattr(moving(values, window, min_periods=1), label)(
                        *[0.9] * (label == "quantile")
                    )

                calls = peers_of(name, values, window)
                mine, *theirs = (1e9 * t / N for t in each_time([ours, *calls.values()], 3))
                rival = min(theirs) if target == 1.2 else theirs[0]
                others = ", ".join(f"{peer} {ns:.1f}" for peer, ns in zip(calls, theirs))
                table.add(
                    label,
                    window,
                    kind,
                    f"{mine:.1f}",
                    others,
                    f"{rival / mine:.1f}",
                    target=(rival / mine, target),
                )
                if window == 1000 and values is NOISE:
                    table.points.append((label, mine, dict(zip(calls, theirs))))
    for name in ("mean", "max", "median"):
        for kind, values in DATA.items():
            indexed = pandas.Series(values, TIMES)
            series, by = polars.Series(values, nan_to_null=True), polars.Series(TIMES)
            calls = [
                lambda v=values, name=name: getattr(
                    moving(v, timedelta(minutes=5), times=TIMES), name
                )(),
                lambda s=series, by=by, name=name: getattr(s, f"rolling_{name}_by")(by, "5m"),
                lambda s=indexed, name=name: getattr(s.rolling("5min"), name)(),
            ]
            mine, *theirs = (1e9 * t / N for t in each_time(calls, 3))
            others = "polars {:.1f}, pandas {:.1f}".format(*theirs)
            ratio = min(theirs) / mine
            table.add(
                name, "5 minutes", kind, f"{mine:.1f}", others, f"{ratio:.1f}", target=(ratio, 1.5)
            )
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
            table.points.append((kind, library, 100 * (total == sums).mean()))
    return table
