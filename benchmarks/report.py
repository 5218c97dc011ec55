"""The data file of all rows, and the short tables of performance.md that are made from it."""

import json
import re
from statistics import geometric_mean

from . import chart
from .timing import figure, number

# Peers that do less than we do, and so only give a scale.
YARDSTICKS = ("C++", "SegmentTree", "RangeArray", "Plain")


def solving(data):
    for problem in ("fireworks", "heights", "cafe"):
        row = {"Problem": problem}
        for section, size in (("scale_1", "Full size"), ("scale_10", "Ten times that")):
            ratios = [
                (number(r["rangekit, ms"]) - number(r["Python's start, ms"])) / number(r["C++, ms"])
                for r in data[section]
                if r["Shape"].startswith(problem)
            ]
            row[f"{size}: mean"] = f"{geometric_mean(ratios):.2f}"
            row[f"{size}: worst"] = f"{max(ratios):.2f}"
        yield row


def races(section, pattern):
    """Return a summary that shows the rows whose name and peer match a pattern."""
    return lambda data: [r for r in data[section] if re.match(pattern, f"{r['Ours']}/{r['Peer']}")]


def moving(data):
    for row in data["moving_speed"]:
        if row["Statistic"] in ("sum", "mean", "std", "max", "median", "corr", "kurt"):
            if row["Window"] not in ("20", "1 day") and not re.search("walk|gaps", row["Data"]):
                yield row


def losses(data):
    for section, form in (("peers", "Compiled"), ("peers_pypy", "Bundled, on PyPy")):
        for row in data[section]:
            if number(row["Times as fast"]) < 1 and not row["Peer"].startswith(YARDSTICKS):
                yield loss(form, row["Ours"], row["Peer"], row["Times as fast"])
    worst = {}
    for row in sorted(data["moving_speed"], key=lambda row: -number(row["Times as fast"])):
        worst[row["Statistic"]] = row
    for name, row in worst.items():
        if number(row["Times as fast"]) < 1:
            job = f"Moving {name}, at its worst ({row['Data']}, window {row['Window']})"
            yield loss("Compiled", job, row["Peers, ns"].split()[0], row["Times as fast"])
    for row in data["library_checker"]:
        for form, column in (("Compiled", "Compiled, s"), ("Bundled, on PyPy", "PyPy, s")):
            if (room := number(row["Limit, s"]) / max(number(row[column]), 0.1)) < 1:
                yield loss(form, f"`{row['Problem']}`", "Its time limit", figure(room))


def loss(*cells):
    return dict(zip(("Form", "Job", "Against", "Times as fast"), cells))


SUMMARIES = {
    "solving": solving,
    "peers": races(
        "peers",
        r"Sum|RangeArray.*/ac-|RampArray add|SortedMulti|WaveletMatrix kth|LineEnv.*/C\+\+$"
        r"|SegmentTree\(min|SegmentTree of affine|LazySegmentTree of sums|FoldDeque|FoldList"
        r"|Sorted(Dict|List) of (integers|tuples): insert.*/sorted|FoldMap"
        r"|RangeMap add.*/RangeArray"
        r"|IntervalList (overlapping/(intervaltree|quick)|from_arrays)",
    ),
    "moving": moving,
    "pypy": races("peers_pypy", r".*/ac-|SortedMulti|SortedList of integers"),
    "live": lambda data: data["live"],
    "race": lambda data: data["race"],
    "losses": losses,
}


def markdown(rows):
    lines = [rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)] if rows else []
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def publish(folder, sections):
    """Replace some sections in a folder's data file, and make its page and charts again."""
    data = json.loads((folder / "benchmarks.json").read_text()) | sections
    parts = [
        f'"{name}": [\n' + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]"
        for name, rows in data.items()
    ]
    (folder / "benchmarks.json").write_text("{\n" + ",\n".join(parts) + "\n}\n")
    page = (folder / "performance.md").read_text()
    for name, summary in SUMMARIES.items():
        block = f"<!-- {name} -->\n{markdown(list(summary(data)))}<!-- end -->"
        page = re.sub(f"<!-- {name} -->.*?<!-- end -->", block, page, flags=re.S)
    (folder / "performance.md").write_text(page)
    chart.draw_speed(data, folder / "performance.png")
    chart.draw_moving(data, folder / "moving.png")
