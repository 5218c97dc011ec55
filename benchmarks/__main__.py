"""Run the benchmarks, and write their tables and chart to build/bench or into the docs."""

import argparse
import re

import rangekit

from . import chart, costs, library, solving
from .timing import HERE, WORK

SECTIONS = {
    section.__name__: section
    for section in (
        *(solving.scale_1, solving.scale_10, library.peers, library.peers_large),
        *(costs.scaling, costs.building, costs.batches, costs.importing),
        *(solving.submissions, library.peers_pypy),
    )
}


def markdown(table):
    rows = [table.header, ["---"] * len(table.header), *table.rows]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--publish", action="store_true", help="rewrite docs/performance.md")
    args = parser.parse_args()
    if not rangekit.COMPILED or not set(args.sections) <= set(SECTIONS):
        parser.error("needs the compiled form, and sections from the list in --help")
    docs = HERE.parent / "docs"
    folder = docs if args.publish else WORK
    WORK.mkdir(parents=True, exist_ok=True)
    tables = {}
    for name in args.sections or SECTIONS:
        print(f"\n== {name}", flush=True)
        tables[name] = SECTIONS[name]()
    page = (docs / "performance.md").read_text() if args.publish else ""
    for name, table in tables.items():
        block = f"<!-- {name} -->\n{markdown(table)}<!-- end -->"
        page, found = re.subn(f"<!-- {name} -->.*?<!-- end -->", block, page, flags=re.S)
        page += "" if found else block + "\n\n"
    (folder / "performance.md").write_text(page)
    if {"scale_1", "peers"} <= set(tables):
        chart.draw(tables["scale_1"].points, tables["peers"].points, folder / "performance.png")
    missed = sum(markdown(table).count("missed") for table in tables.values())
    print(f"\n{missed} targets missed; the tables are in {folder / 'performance.md'}")


main()
