"""Scans of up to 16 lines, in their interpreted form; lanes.h does each in a few vector steps.

Line `c` has the height `values[at + c] + slope * nodes[places + c] + base`. A scan takes the lines
`start..stop`, of which there may be none. Compiled, it reads all 16, and a `count` must be 16.
"""

from __future__ import annotations

from .machine import HIGHEST, LOWEST, REACH, below, larger, smaller


def add_lanes(words: list[int], at: int, start: int, stop: int, amount: int) -> None:
    """Add to some of the words from `at` on."""
    for c in range(start, stop):
        words[at + c] += amount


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
    """Return the least place of some lines whose height is 0, or `HIGHEST` for none."""
    for c in range(start, stop):
        if not values[at + c] + slope * nodes[places + c] + base:
            return nodes[places + c]
    return HIGHEST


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
    """Return a change of slope under which the line at `leader`, of height 0, stays first.

    The slope rises, or falls if the mask `falling` is set. A rise helps only the places after the
    leader, which may tie. Compiled, a gap counts as less than 2**52, so the change may be too
    small.
    """
    tilt = REACH
    for c in range(count):
        distance = ((nodes[places + c] - leader) ^ falling) - falling
        if distance > 0:
            gap = falling - (values[at + c] + slope * nodes[places + c] + base)
            tilt = smaller(tilt, gap // distance)
    return tilt


def lanes_outside(words: list[int], floors: int, spans: int, start: int, stop: int, x: int) -> int:
    """Return a bit for each of some lanes that do not have `0 <= x - floor < span`."""
    bits = 0
    for c in range(start, stop):
        used = x - words[floors + c]
        bits |= 1 << c & below(used | words[spans + c] - 1 - used, 0)
    return bits


def least_room(
    words: list[int],
    floors: int,
    spans: int,
    places: int,
    count: int,
    leader: int,
    falling: int,
    x: int,
) -> int:
    """Return how far `x` can rise inside the lanes from `leader` on, or fall in those up to it."""
    least = REACH
    for c in range(count):
        used = x - words[floors + c]
        room = used if falling else words[spans + c] - 1 - used
        ahead = ((words[places + c] - leader) ^ falling) - falling
        least = smaller(least, room | REACH & below(ahead, 0))
    return least
