# cython: cdivision=True
"""Putting places in the order of their keys, and searching keys that are in order."""

from __future__ import annotations

from .flags import BUNDLED, COMPILED, TYPE_CHECKING

if not COMPILED:
    from itertools import accumulate

    from .ints import Ints
    from .machine import (
        INFINITY,
        below,
        bit_length,
        larger,
        move,
        narrow,
        ordered_bits,
        prefetch,
        smaller,
        to_bits,
        to_float,
        truncated,
        wide,
    )
if TYPE_CHECKING:
    from typing import Any


def lower_bound(keys: list[int], at: int, stop: int, key: int) -> int:
    """Return where a word belongs among the sorted `keys[at:stop]`, without branches."""
    size = stop - at
    while size > 1:
        half = size >> 1
        size -= half
        prefetch(keys, at + (size >> 1))
        prefetch(keys, at + half + (size >> 1))
        at += half & below(keys[at + half - 1], key)
    return at + 1 if size and keys[at] < key else at


def sort_places(
    keys: list[Any], places: list[int], count: int, room: list[int], floats: bool
) -> None:
    """Sort `places[:count]` by `keys[place]`, words or floats. Ties keep their order.

    `room` is scratch space of `8 * count + 64` words.
    """
    if COMPILED:
        pairs = room + 6 * count + 64  # type: ignore[operator]
        for i in range(count):
            key = keys[places[i]]
            pairs[2 * i] = ordered_bits(to_bits(to_float(key) + 0.0)) if floats else key
            pairs[2 * i + 1] = places[i]
        distribute(pairs, count, room, floats)
        for i in range(1, count):  # no pair is far from its place any more
            key = pairs[2 * i]
            if key < pairs[2 * i - 2]:
                place = pairs[2 * i + 1]
                j = i
                while j and key < pairs[2 * j - 2]:
                    pairs[2 * j] = pairs[2 * j - 2]
                    pairs[2 * j + 1] = pairs[2 * j - 1]
                    j -= 1
                pairs[2 * j] = key
                pairs[2 * j + 1] = place
        for i in range(count):
            places[i] = pairs[2 * i + 1]
    elif BUNDLED and count > 256 and not floats:
        places[:count] = radix_sorted(keys, places[:count])
    else:
        places[:count] = sorted(places[:count], key=keys.__getitem__)


if BUNDLED:

    def radix_sorted(keys: list[int], places: list[int]) -> list[int]:
        """Sort places by their keys, 11 bits at a time. On PyPy that is quicker than `sorted`."""
        low = high = keys[places[0]]
        for place in places:
            low = smaller(low, keys[place])
            high = larger(high, keys[place])
        for shift in range(0, bit_length(high - low), 11):
            starts = [0] * 2049
            for place in places:
                starts[((keys[place] - low) >> shift & 2047) + 1] += 1
            starts = list(accumulate(starts))
            given = places[:]
            for place in given:
                digit = (keys[place] - low) >> shift & 2047
                places[starts[digit]] = place
                starts[digit] += 1
        return places


def distribute(pairs: list[int], count: int, room: list[int], floats: bool) -> None:
    """Nearly sort pairs of a key and a place: a bucket sort, which distributes full buckets again.

    Buckets are equally wide. If `floats` that is in value, which suits most data; after that it is
    in bits, so that each round takes some bits off the keys that are left.
    """
    low = high = pairs[0] if count else 0
    for i in range(count):
        low = min(low, pairs[2 * i])
        high = max(high, pairs[2 * i])
    if count > 16 and low < high:
        buckets = 2 * count
        least = to_float(ordered_bits(low))
        scale = (buckets - 1) / (to_float(ordered_bits(high)) - least) if floats else 0.0
        floats = 0 < scale < INFINITY
        shift = max(bit_length(narrow((wide(high) - low) >> 2)) + 3 - bit_length(buckets), 0)
        tallies = room + 3 * count  # type: ignore[operator]
        for bucket in range(buckets + 1):
            tallies[bucket] = 0
        for i in range(count):
            if floats:
                bucket = truncated((to_float(ordered_bits(pairs[2 * i])) - least) * scale)
            else:
                bucket = narrow((wide(pairs[2 * i]) - low) >> shift)
            room[2 * count + i] = bucket
            tallies[bucket + 1] += 1
        total = fullest = 0
        for bucket in range(buckets + 1):
            fullest = max(fullest, tallies[bucket])
            total += tallies[bucket]
            tallies[bucket] = total
        for i in range(count):
            at = tallies[room[2 * count + i]]
            tallies[room[2 * count + i]] = at + 1
            room[2 * at] = pairs[2 * i]
            room[2 * at + 1] = pairs[2 * i + 1]
        move(pairs, 0, room, 0, 2 * count)
        if fullest > 16:
            distribute_full(pairs, count, room, tallies, buckets)


def distribute_full(
    pairs: list[int], count: int, room: list[int], ends: list[int], buckets: int
) -> None:
    """Distribute each full bucket. That overwrites `ends`, so their bounds are listed first."""
    full = Ints()
    full.resize(count // 8 + 2)
    bounds = full.data
    used = start = 0
    for bucket in range(buckets):
        if ends[bucket] - start > 16:
            bounds[used] = start
            bounds[used + 1] = ends[bucket] - start
            used += 2
        start = ends[bucket]
    for i in range(0, used, 2):
        distribute(pairs + 2 * bounds[i], bounds[i + 1], room, False)
