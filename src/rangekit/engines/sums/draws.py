"""Drawing the random masses by which a `SumTree` samples."""

from __future__ import annotations

from math import nextafter

from ...core.arrays import new_array
from ...core.constants import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def draw_masses(total: Any, count: int, rng: Any) -> Any:
    """Return uniform masses below `total`, of its type: an array for a NumPy Generator."""
    import random

    if count < 0:
        raise ValueError("count must not be negative")
    if count and total <= 0:
        raise ValueError("cannot sample: no weight is positive")
    below = nextafter(total, 0)  # a product can round up to a tiny total
    if hasattr(rng, "bit_generator"):
        if type(total) is float:
            return (rng.random(count) * total).clip(0, below)
        if 0 < total < 2**63:
            return rng.integers(total, size=count)
        masses = new_array(count, "object")
        masses[:] = draw_masses(total, count, random.Random(rng.bytes(32)))
        return masses
    if rng is None:
        rng = random
    elif rng is not random and not isinstance(rng, random.Random):
        raise TypeError("rng must be a random.Random or a NumPy Generator")
    if type(total) is float:
        return [min(rng.random() * total, below) for _ in range(count)]
    return [rng.randrange(total) for _ in range(count)]
