"""The picture in the README."""

from matplotlib.figure import Figure

OURS, OTHER = "#1f6fb4", "#b8bec6"


def draw(solving, peers, path):
    """Draw two tables' points side by side."""
    figure = Figure(figsize=(13, 6.4), layout="constrained")
    left, right = figure.subplots(1, 2, width_ratios=(1, 1))

    names, ours, cpp = zip(*solving)
    rows = range(len(names))
    left.barh([row - 0.2 for row in rows], ours, 0.4, color=OURS, label="rangekit solve")
    left.barh([row + 0.2 for row in rows], cpp, 0.4, color=OTHER, label="tuned C++")
    left.set_yticks(rows, names)
    left.set(title="The three problems at full size")
    left.set_xlabel("CPU ms, without Python's own start (less is better)")
    left.legend(loc="lower right", frameon=False)

    names, ratios, _ = zip(*peers)
    bars = right.barh(range(len(names)), [ratio - 1 for ratio in ratios], 0.6, left=1, color=OURS)
    right.bar_label(bars, [f"{ratio:.1f}x" for ratio in ratios], padding=3)
    right.set_yticks(range(len(names)), [name.replace(" · ", "\nvs ") for name in names])
    right.set(xscale="log", xlim=(min(1, *ratios), 2.5 * max(ratios)))
    right.set(title="The library against its peers, n = 100,000")
    right.set_xlabel("times as fast (more is better)")
    right.xaxis.set_major_formatter("{x:g}")

    for axes in (left, right):
        axes.invert_yaxis()
        axes.margins(y=0.01)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=100)
