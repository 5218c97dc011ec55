"""Run sections of the benchmarks, and write their rows, the page and the charts."""

import argparse
import shutil

import rangekit

from . import arrays, checker, costs, library, live, race, report, solving, sweep, windows
from .timing import HERE, WORK

SECTIONS = {
    section.__name__: section
    for section in (
        # First, since polars takes up to twice as long in a process that has run other sections.
        *(windows.moving_speed, windows.moving_hostile, windows.moving_accuracy, live.live),
        *(solving.scale_1, solving.scale_10, library.peers),
        *(arrays.arrays, arrays.translating, checker.native_programs, checker.library_checker),
        *(costs.scaling, costs.building, costs.batches, costs.importing),
        *(race.race, solving.submissions, library.peers_pypy, library.guard_pypy, sweep.sweep),
    )
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--publish", action="store_true", help="write to docs, not to build/bench")
    args = parser.parse_args()
    if not rangekit.COMPILED or not set(args.sections) <= set(SECTIONS):
        parser.error("needs the compiled form, and sections from the list in --help")
    folder = HERE.parent / "docs"
    WORK.mkdir(parents=True, exist_ok=True)
    if not args.publish:
        for name in ("benchmarks.json", "performance.md"):
            shutil.copy(folder / name, WORK)
        folder = WORK
    missed = []
    for name in args.sections or SECTIONS:
        print(f"\n== {name}", flush=True)
        table = SECTIONS[name]()
        missed += [f"{name}: {line}" for line in table.missed]
        report.publish(folder, {name: [dict(zip(table.header, row)) for row in table.rows]})
    print(f"\n== {len(missed)} targets missed", *missed, sep="\n")
    print(f"\nThe rows are in {folder / 'benchmarks.json'}")


main()
