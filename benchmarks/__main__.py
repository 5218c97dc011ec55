"""Run the benchmarks, and write their tables and charts to build/bench or into the docs."""

import argparse
import re

import rangekit

from . import arrays, chart, checker, costs, library, solving, windows
from .timing import HERE, WORK

SECTIONS = {
    section.__name__: section
    for section in (
        *(solving.scale_1, solving.scale_10, library.peers),
        *(windows.moving_speed, windows.moving_hostile, windows.moving_accuracy),
        *(arrays.arrays, arrays.translating, checker.native_programs, checker.library_checker),
        *(costs.scaling, costs.building, costs.batches, costs.importing),
        *(solving.submissions, library.peers_pypy, library.guard_pypy),
    )
}
CHARTS = {
    "performance.png": (chart.draw_speed, "scale_1", "peers"),
    "moving.png": (chart.draw_moving, "moving_speed", "moving_accuracy"),
}


def write_table(name, table, path):
    """Replace a section's table in a page, or add it at the end."""
    rows = [table.header, ["---"] * len(table.header), *table.rows]
    lines = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    block = f"<!-- {name} -->\n{lines}<!-- end -->"
    page = path.read_text() if path.exists() else ""
    page, found = re.subn(f"<!-- {name} -->.*?<!-- end -->", block, page, flags=re.S)
    path.write_text(page if found else page + block + "\n\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--publish", action="store_true", help="rewrite docs/performance.md")
    args = parser.parse_args()
    if not rangekit.COMPILED or not set(args.sections) <= set(SECTIONS):
        parser.error("needs the compiled form, and sections from the list in --help")
    folder = HERE.parent / "docs" if args.publish else WORK
    WORK.mkdir(parents=True, exist_ok=True)
    tables = {}
    for name in args.sections or SECTIONS:
        print(f"\n== {name}", flush=True)
        tables[name] = SECTIONS[name]()
        write_table(name, tables[name], folder / "performance.md")
        for file, (draw, *sources) in CHARTS.items():
            if name in sources and all(source in tables for source in sources):
                draw(*(tables[source].points for source in sources), folder / file)
    missed = [f"{name}: {line}" for name, table in tables.items() for line in table.missed]
    print(f"\n== {len(missed)} targets missed", *missed, sep="\n")
    print(f"\nThe tables are in {folder / 'performance.md'}")


main()
