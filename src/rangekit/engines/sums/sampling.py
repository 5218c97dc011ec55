"""Turning random fractions into indices, by weight. `draws` says what a fraction is.

A stratified sample squeezes the i-th fraction into the i-th of as many equal parts. One without
replacement sets each drawn weight to 0 for the later draws, and then puts them all back.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from .draws import FRACTION_BITS

if not COMPILED:
    from math import nextafter

    from ...core.ints import Ints
    from ...core.machine import as_wide, box, to_bits, to_float
if TYPE_CHECKING:
    from .float_weights import FloatWeights
    from .int_weights import IntWeights


def sample_floats(weights: FloatWeights, found: Ints, stratified: bool) -> None:
    """Replace the fractions in `found` by indices."""
    total = weights.tree[1]
    highest = nextafter(total, 0)  # a product can round up to the total
    for i in range(found.size):
        fraction = to_float(found.data[i])
        if stratified:
            fraction = (i + fraction) / found.size
        found.data[i] = to_bits(min(fraction * total, highest))
    weights.descend(found.data, found.size)


def sample_distinct_floats(weights: FloatWeights, found: Ints) -> bool:
    """Turn fractions into distinct indices; say whether enough weights were positive."""
    saved = Ints()
    saved.reserve(found.size)
    while saved.size < found.size and weights.tree[1] > 0:
        total = weights.tree[1]
        index = weights.search(min(to_float(found.data[saved.size]) * total, nextafter(total, 0)))
        found.data[saved.size] = index
        saved.push(weights.row[weights.first + index])
        weights.set(index, 0.0)
    for i in range(saved.size):
        weights.set(found.data[i], to_float(saved.data[i]))
    return saved.size == found.size


def sample_ints(weights: IntWeights, fractions: list[int], found: Ints, stratified: bool) -> None:
    """Fill `found`, which has the room, with an index for each fraction."""
    total = box(weights.total)
    for i, fraction in enumerate(fractions):
        if stratified:
            fraction = ((box(i) << FRACTION_BITS) + fraction) // len(fractions)
        found.push(weights.search(as_wide(fraction * total >> FRACTION_BITS)))


def sample_distinct_ints(weights: IntWeights, fractions: list[int], found: Ints) -> bool:
    """Draw a distinct index for each fraction; say whether enough weights were positive."""
    saved = Ints()
    saved.reserve(len(fractions))
    try:
        while saved.size < len(fractions) and weights.total > 0:
            sample_ints(weights, fractions[saved.size : saved.size + 1], found, False)
            saved.push(weights.row[found.data[saved.size]])
            weights.put(found.data[saved.size - 1], -saved.data[saved.size - 1])
    finally:
        for i in range(saved.size):
            weights.put(found.data[i], saved.data[i])
    return saved.size == len(fractions)
