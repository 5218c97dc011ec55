"""Contest problems on PyPy, as whole processes: a bundle against a program written by hand."""

from random import Random
from statistics import geometric_mean

from .checker_inputs import GIGA, K, draw, generate_text, plain
from .timing import HERE, Table, agreeing, bundled, kept_input, pypy

PROGRAMS = HERE / "contest"


def two_rows(size):
    yield from [(size, size), draw("v" * size, 0), draw("v" * size, 0)]


def posts(count):
    yield from [(GIGA, count), Random(1).sample(range(1, GIGA), count)]


def places(count):
    yield from [(count,), [draw("i", length + 1)[0] for length in range(count)]]


PROBLEMS = {
    "affine_sums": plain(5 * K, 5 * K, "m", "rmm", "r"),
    "best_prefix": plain(2 * K, 2 * K, "s", "is", "r"),
    "fence_posts": posts(2 * K),
    "grid_sums": plain(1000, 2 * K, "f" * 1000, "iif", "rr", rows=True),
    "kth_smallest": plain(2 * K, 2 * K, "v", "k"),
    "queue_jumping": places(5 * K),
    "raise_or_level": plain(2 * K, 2 * K, "v", "rv", "rv", "r"),
    "reversals": plain(2 * K, K, "v", "r", "r"),
    "staircases": plain(2 * K, 2 * K, "v", "r", "r"),
    "tickets": two_rows(2 * K),
}


def input_of(problem):
    return kept_input(problem, lambda: generate_text(problem, PROBLEMS[problem]))


def race():
    table = Table(["Problem", "Bundled, s", "By hand, s", "Time over that by hand"])
    ratios = []
    for problem in PROBLEMS:
        programs = bundled(PROGRAMS / f"ours/{problem}.py"), PROGRAMS / f"by_hand/{problem}.py"
        runs = agreeing([[pypy(), "-I", program] for program in programs], input_of(problem), 5)
        (ours, _), (theirs, _) = runs
        ratios.append(ours / theirs)
        cells = (f"{number:.2f}" for number in (ours, theirs, ours / theirs))
        table.add(problem, *cells, target=(2.5 * theirs / ours, 1))
    mean = geometric_mean(ratios)
    table.add("Geometric mean", "", "", f"{mean:.2f}", target=(1.5 / mean, 1))
    return table
