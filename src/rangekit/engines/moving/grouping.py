"""Making each group of rows a run, by one stable counting sort of their codes."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import floats_in, truncated, words_in
if TYPE_CHECKING:
    from typing import Any


def number_labels(labels: list[Any], codes: Any) -> list[Any]:
    """Give each label a code, from 0 in order of arrival; return the distinct labels."""
    out = words_in(codes, len(labels))
    known: dict[Any, int] = {}
    for i in range(len(labels)):
        out[i] = known.setdefault(labels[i], len(known))
    return list(known)


def sort_codes(codes: Any, ends: Any) -> None:
    """Turn each code into its row's place in the order of the codes.

    `ends`, all 0 so far, gets where each code's rows end. The last of them is for the code -1.
    """
    size = len(codes)
    last = len(ends) - 1
    places = words_in(codes, size)
    bounds = words_in(ends, last + 1)
    for i in range(size):
        places[i] = last if places[i] < 0 else places[i]
        bounds[places[i]] += 1
    total = 0
    for code in range(last + 1):
        count = bounds[code]
        bounds[code] = total
        total += count
    for i in range(size):
        place = bounds[places[i]]
        bounds[places[i]] = place + 1
        places[i] = place


def invert(places: Any, order: Any) -> None:
    """Fill `order` with the row that each place has."""
    given = words_in(places, len(places))
    rows = words_in(order, len(places))
    for i in range(len(places)):
        rows[given[i]] = i


def subtract_distances(rows: Any, distances: Any, step: int) -> None:
    """Fill `rows` with every `step`th row less its distance, or with -1 where that is NaN."""
    out = words_in(rows, len(rows))
    given = floats_in(distances, len(rows), False)
    for i in range(len(rows)):
        out[i] = i * step - truncated(given[i]) if given[i] == given[i] else -1
