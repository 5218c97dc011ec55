"""Scans of up to 16 lines, in their interpreted form; lanes.h does each in a few vector steps.

Line `c` has the height `values[at + c] + slope * nodes[places + c] + base`. The places rise. A scan
takes the lines `start..stop`, of which there may be none. Compiled, it reads all 16, and a `count`
must be 16.
"""

from __future__ import annotations

from .machine import LOWEST, REACH, below, larger, smaller


def add_tags(
    nodes: list[int], at: int, row: int, start: int, stop: int, slope: int, base: int
) -> None:
    """Add a ramp to some lanes of five rows: slopes, bases, heights, their places, and floors."""
    for c in range(at + start, at + stop):
        nodes[c] += slope
        nodes[c + row] += base
        nodes[c + 2 * row] += slope * nodes[c + 3 * row] + base
        nodes[c + 4 * row] -= slope


def add_heights(
    values: list[int],
    at: int,
    nodes: list[int],
    places: int,
    start: int,
    stop: int,
    slope: int,
    base: int,
) -> None:
    """Replace some values by their heights."""
    for c in range(start, stop):
        values[at + c] += slope * nodes[places + c] + base


def greatest_height(
    values: list[int],
    at: int,
    nodes: list[int],
    places: int,
    start: int,
    stop: int,
    slope: int,
    base: int,
) -> int:
    """Return the greatest of some heights, or `LOWEST` for none."""
    if start >= stop:
        return LOWEST
    best = values[at + start] + slope * nodes[places + start]
    for c in range(start + 1, stop):
        best = larger(best, values[at + c] + slope * nodes[places + c])
    return best + base


def first_zero(
    values: list[int],
    at: int,
    nodes: list[int],
    places: int,
    start: int,
    stop: int,
    slope: int,
    base: int,
) -> int:
    """Return the first of some lines whose height is 0, or -1 for none."""
    for c in range(start, stop):
        if not values[at + c] + slope * nodes[places + c] + base:
            return c
    return -1


def safe_tilt(
    values: list[int],
    at: int,
    nodes: list[int],
    places: int,
    count: int,
    leader: int,
    falling: int,
    slope: int,
    base: int,
) -> int:
    """Return a change of slope under which the line `leader`, of height 0, stays first.

    The slope rises, or falls if the mask `falling` is set. A rise helps only the lines after the
    leader, which may tie. Compiled, a gap counts as less than 2**52, so the change may be too
    small.
    """
    least_gap, its_distance = REACH, 0
    for c in range(0 if falling else leader + 1, leader if falling else count):
        distance = abs(nodes[places + c] - nodes[places + leader])
        gap = falling - (values[at + c] + slope * nodes[places + c] + base)
        if not its_distance or gap * its_distance < least_gap * distance:
            least_gap, its_distance = gap, distance
    return min(least_gap // (its_distance or 1), REACH)


def lanes_outside(words: list[int], floors: int, spans: int, start: int, stop: int, x: int) -> int:
    """Return a bit for each of some lanes that do not have `0 <= x - floor < span`."""
    bits = 0
    for c in range(start, stop):
        used = x - words[floors + c]
        bits |= 1 << c & below(used | words[spans + c] - 1 - used, 0)
    return bits


def least_room(
    words: list[int], floors: int, spans: int, count: int, leader: int, falling: int, x: int
) -> int:
    """Return how far `x` can rise inside the lanes from `leader` on, or fall in those up to it."""
    least = REACH
    for c in range(0 if falling else leader, leader + 1 if falling else count):
        used = x - words[floors + c]
        least = smaller(least, used if falling else words[spans + c] - 1 - used)
    return least
