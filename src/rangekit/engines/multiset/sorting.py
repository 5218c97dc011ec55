"""Sorting keys that may have wrapped."""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints


def sort_keys(keys: Ints, lowest_key: int) -> None:
    """Sort keys by their distance above the key of the smallest member."""
    size = keys.size
    if not COMPILED:
        keys.data[:size] = sorted(keys.data[:size])
    else:  # a radix sort, a byte at a time, that skips the bytes in which no two keys differ
        other = Ints()
        other.reserve(keys.capacity)
        tally = Ints()
        tally.reserve(256)
        places = tally.data
        varying = 0
        for i in range(size):
            varying |= keys.data[i] - lowest_key
        for bit in range(0, 64, 8):
            if varying >> bit & 255:
                source = keys.data
                target = other.data
                for digit in range(256):
                    places[digit] = 0
                for i in range(size):
                    places[(source[i] - lowest_key) >> bit & 255] += 1
                place = 0
                for digit in range(256):
                    place += places[digit]
                    places[digit] = place - places[digit]
                for i in range(size):
                    digit = (source[i] - lowest_key) >> bit & 255
                    target[places[digit]] = source[i]
                    places[digit] += 1
                keys.data = target
                other.data = source
