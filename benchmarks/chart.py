"""The pictures in the README and the manual."""

import re
from math import log10
from statistics import median

from matplotlib.figure import Figure

from .timing import figure as spelled
from .timing import number

OURS, OTHER, LOSS = "#1f6fb4", "#b8bec6", "#c8553d"
COLOURS = {"rangekit": OURS, "polars": "#5d6670", "pandas": OTHER, "bottleneck": "#e0a458"}
COLOURS["SciPy"] = "#7fb069"


def finish(figure, path):
    for axes in figure.axes:
        axes.invert_yaxis()
        axes.margins(y=0.01)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=100)


def ratios_by_pair(data):
    """Return every measured ratio, under the container and its peer."""
    pairs = {}
    for section, form in (("peers", ""), ("peers_pypy", ", on PyPy")):
        for row in data[section]:
            name = re.match(r"\w+", row["Ours"].replace("Order book", "SortedDict"))[0]
            pairs.setdefault(f"{name} / {row['Peer']}{form}", []).append(row["Times as fast"])
    for row in data["moving_speed"]:
        pairs.setdefault(f"moving / {row['Peers, ns'].split()[0]}", []).append(row["Times as fast"])
    own = ("/ SegmentTree", "/ RangeArray", "/ Plain integers", "two calls")
    return {
        name: list(map(number, cells)) for name, cells in pairs.items() if not name.endswith(own)
    }


def draw_speed(data, path):
    """Draw the command against C++, and the library against all its peers."""
    figure = Figure(figsize=(14, 9), layout="constrained")
    left, right = figure.subplots(1, 2)

    rows = data["scale_1"]
    ours = [number(row["rangekit, ms"]) - number(row["Python's start, ms"]) for row in rows]
    cpp = [number(row["C++, ms"]) for row in rows]
    places = range(len(rows))
    left.barh([at - 0.2 for at in places], ours, 0.4, color=OURS, label="rangekit solve")
    left.barh([at + 0.2 for at in places], cpp, 0.4, color=OTHER, label="tuned C++")
    left.set_yticks(places, [row["Shape"] for row in rows])
    left.set(title="The three problems at full size")
    left.set_xlabel("CPU ms, without Python's own start (less is better)")
    left.legend(loc="lower right", frameon=False)

    pairs = ratios_by_pair(data)
    for at, ratios in enumerate(pairs.values()):
        middle = median(ratios)
        right.barh(at, middle - 1, 0.6, left=1, color=OURS if middle >= 1 else LOSS)
        right.plot([min(ratios), max(ratios)], [at, at], "|-", color="black", linewidth=0.8)
        right.annotate(f"  {spelled(middle)}x", (max(1, *ratios), at), va="center", fontsize=8)
    right.set_yticks(range(len(pairs)), pairs, fontsize=8)
    right.set(xscale="log", title="The library against its peers")
    right.margins(x=0.1)
    right.set_xlabel("times as fast: the median row, and a line from the worst to the best")
    right.xaxis.set_major_formatter("{x:g}")
    finish(figure, path)


def grouped(axes, points, style):
    """Draw a bar for each group, library and figure."""
    groups = list(dict.fromkeys(group for group, _, _ in points))
    for group_at, group in enumerate(groups):
        own = [point[1:] for point in points if point[0] == group]
        for i, (library, value) in enumerate(own):
            bar = axes.barh(group_at + 0.2 * (i - 1), value, 0.2, color=COLOURS[library])
            axes.bar_label(bar, [f"{library} {style.format(value)}"], padding=3, fontsize=8)
    axes.set_yticks(range(len(groups)), groups)
    axes.margins(x=0.25)


def correct_digits(error):
    """An error of 1 or more, or a NaN, has none."""
    return -log10(max(error, 1e-16)) if error < 1 else 0


def draw_moving(data, path):
    """Draw the speed of `moving` beside its accuracy."""
    speeds = [
        (row["Statistic"], part.split()[0], number(part.split()[1]))
        for row in data["moving_speed"]
        if (row["Window"], row["Data"]) == ("1000", "noise")
        for part in [f"rangekit {row['Ours, ns']}", *row["Peers, ns"].split(", ")]
    ]
    accuracy = [
        (row["Data"], row["Library"], number(row["Sums correctly rounded"]))
        for row in data["moving_accuracy"]
    ]
    digits = [
        (f"{name.split()[-1]}, {row['Data']}", row["Library"], correct_digits(float(row[name])))
        for name in ("Worst error: var", "skew", "kurt", "corr")
        for row in data["moving_accuracy"]
        if row["Data"] != "noise"
    ]
    figure = Figure(figsize=(15, 7), layout="constrained")
    left, right, last = figure.subplots(1, 3)
    grouped(last, digits, "{:.0f}")
    last.set(title="Accuracy of moments", xlabel="correct digits in the worst window")
    grouped(left, speeds, "{:.1f}")
    left.set(xscale="log", title="Speed, on noise with a window of 1,000")
    left.set_xlabel("ns a value (less is better)")
    grouped(right, accuracy, "{:.0f}%")
    right.set(title="Accuracy of moving sums", xlabel="windows that are correctly rounded, %")
    finish(figure, path)
