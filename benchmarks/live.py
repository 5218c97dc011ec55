"""One `append` and one statistic of a `MovingWindow`, from a Python loop, against its peers."""

from datetime import datetime, timedelta
from functools import partial
from random import Random

import screamer
from river import stats, utils

from rangekit import MovingWindow

from .timing import Table, each_time, figure

WIDTH = 1000
rng = Random(0)
VALUES = [rng.gauss(0, 1) for _ in range(200_000)]
TIMES = [datetime(2027, 1, 1) + timedelta(seconds=second) for second in range(len(VALUES))]
PEERS = {  # the target against screamer, its class, and river's
    "mean": (1.2, screamer.RollingMean, lambda: utils.Rolling(stats.Mean, WIDTH)),
    "max": (1.2, screamer.RollingMax, lambda: stats.RollingMax(WIDTH)),
    "std": (0.7, screamer.RollingStd, lambda: utils.Rolling(stats.Var, WIDTH)),
    "median": (1.3, screamer.RollingMedian, lambda: stats.RollingQuantile(0.5, WIDTH)),
}


def two_calls(add, read):
    for value in VALUES:
        add(value)
        read()


def by_count(name):
    window = MovingWindow(WIDTH)
    two_calls(window.append, getattr(window, name))


def by_time(name):
    window = MovingWindow(duration=timedelta(seconds=WIDTH))
    add, read = window.append, getattr(window, name)
    for value, time in zip(VALUES, TIMES):
        add(value, time)
        read()


def with_screamer(kind):
    step = kind(WIDTH)
    for value in VALUES:
        step(value)


def with_river(make):
    statistic = make()
    two_calls(statistic.update, statistic.get)


def live():
    table = Table(
        [
            "Statistic",
            "By count, ns",
            "By datetime, ns",
            "screamer, ns",
            "river, ns",
            "Times as fast",
        ]
    )
    for name, (target, kind, make) in PEERS.items():
        calls = (by_count, name), (by_time, name), (with_screamer, kind), (with_river, make)
        seconds = each_time([partial(*call) for call in calls], 7)
        ratio = seconds[2] / seconds[0]
        cells = (figure(1e9 * each / len(VALUES)) for each in seconds)
        table.add(name, *cells, figure(ratio), target=(ratio, target))
    return table
