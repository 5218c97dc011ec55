"""The random numbers by which a `SumTree` samples.

They are all drawn before the tree is read, since drawing may let another thread change it. So most
are *fractions* of whatever the total then is: floats below 1, or, for a total that must not be
rounded, integers below 2**FRACTION_BITS.
"""

from __future__ import annotations

from itertools import repeat, starmap

from ...core.flags import ARRAYS, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

FRACTION_BITS = 192  # 64 more than any total has


def is_numpy_rng(rng: object) -> bool:
    """Say whether this is NumPy's `Generator`, its `RandomState` or its module `random`."""
    return hasattr(rng, "bit_generator") or hasattr(rng, "random_sample")


def checked_rng(rng: Any) -> Any:
    """Return the source of random numbers that an argument means."""
    import random

    if rng is None:
        return random
    if rng is random or isinstance(rng, random.Random) or is_numpy_rng(rng):
        return rng
    raise TypeError("rng must be a random.Random or a NumPy Generator")


def draw_below(bound: int, count: int, rng: Any) -> Any:
    """Return uniform integers below `bound`."""
    if ARRAYS and is_numpy_rng(rng):
        if bound < 2**63:
            draw = getattr(rng, "integers", None) or rng.randint
            return draw(bound, size=count, dtype="int64")
        from random import Random

        rng = Random(rng.bytes(32))
    return list(map(rng.randrange, repeat(bound, count)))


def draw_floats(count: int, rng: Any) -> Any:
    """Return uniform floats below 1."""
    if ARRAYS and is_numpy_rng(rng):
        return rng.random(count)
    return list(starmap(rng.random, repeat((), count)))
