"""The pictures in the README and the manual."""

from matplotlib.figure import Figure

OURS, OTHER = "#1f6fb4", "#b8bec6"
COLOURS = {"rangekit": OURS, "polars": "#5d6670", "pandas": OTHER, "bottleneck": "#e0a458"}
COLOURS["SciPy"] = "#7fb069"


def finish(figure, path):
    for axes in figure.axes:
        axes.invert_yaxis()
        axes.margins(y=0.01)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=100)


def draw_speed(solving, peers, path):
    """Draw the command against C++, and the library against other packages."""
    figure = Figure(figsize=(14, 7.5), layout="constrained")
    left, right = figure.subplots(1, 2)

    names, ours, cpp = zip(*solving)
    rows = range(len(names))
    left.barh([row - 0.2 for row in rows], ours, 0.4, color=OURS, label="rangekit solve")
    left.barh([row + 0.2 for row in rows], cpp, 0.4, color=OTHER, label="tuned C++")
    left.set_yticks(rows, names)
    left.set(title="The three problems at full size")
    left.set_xlabel("CPU ms, without Python's own start (less is better)")
    left.legend(loc="lower right", frameon=False)

    names, ratios = zip(*peers)
    bars = right.barh(range(len(names)), [ratio - 1 for ratio in ratios], 0.6, left=1, color=OURS)
    right.bar_label(bars, [f"{ratio:.1f}x" for ratio in ratios], padding=3)
    right.set_yticks(range(len(names)), names, fontsize=8)
    right.set(xscale="log", xlim=(min(1, *ratios) / 2, 2.5 * max(ratios)))
    right.set(title="The library against its peers, n = 100,000")
    right.set_xlabel("times as fast (more is better)")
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


def draw_moving(speeds, accuracy, path):
    """Draw the speed of `moving` beside its accuracy."""
    figure = Figure(figsize=(12, 5), layout="constrained")
    left, right = figure.subplots(1, 2)
    grouped(left, speeds, "{:.1f}")
    left.set(xscale="log", title="Speed, on noise with a window of 1,000")
    left.set_xlabel("ns a value (less is better)")
    grouped(right, accuracy, "{:.0f}%")
    right.set(title="Accuracy of moving sums", xlabel="windows that are correctly rounded, %")
    finish(figure, path)
