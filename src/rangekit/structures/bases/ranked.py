"""What `WaveletMatrix` and `PointGrid` share: converting values and bounds, and the weights."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.libraries import listed

if not COMPILED:
    from ...core.batches import gather_words, holds_floats, same_length, sized
    from ...core.ints import Ints, refuse_overflow
    from ...core.machine import fits, to_bits
    from ...core.values import as_doubled, is_float, plain
    from ...engines.wavelet.axis import Axis
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ...engines.wavelet.matrix import Matrix
    from .container import Container

WHOLE_WEIGHTS = "; weights are integers"


def axis_of(values: Iterable[Any]) -> Axis:
    """Convert integers, or floats with any integers that those hold exactly."""
    items = sized(values)
    floats = holds_floats(items)
    words = Ints() if floats else gather_words(items, "")
    if floats:
        for value in listed(items):
            value = plain(value, words.size)
            real = float(value) if is_float(value) else value * 1.0  # which refuses text
            if real != value:
                raise ValueError(
                    f"the value at position {words.size} would be rounded among floats"
                )
            words.push(to_bits(real))
    if words.size >> 31:
        raise OverflowError("there must be fewer than 2**31 values")
    axis = Axis()
    axis.hold(words, floats)
    return axis


def weights_of(weights: Iterable[Any], size: int) -> Ints:
    """Convert a weight for each of `size` values."""
    words = gather_words(weights, WHOLE_WEIGHTS)
    same_length(size, words.size)
    return words


def rank_below(axis: Axis, bound: Any, after: bool, otherwise: int) -> int:
    """Count the values below any real number, or if `after` at most it; `otherwise` for None."""
    if bound is None:
        return otherwise
    doubled = as_doubled(bound)
    if axis.floats:
        return axis.below_real(plain(bound, -1), after)
    return axis.below_doubled(doubled | after)


def ranks_below(axis: Axis, bounds: Any, count: int, otherwise: int) -> Ints:
    """Count the values below each of `count` bounds, or below one that serves all."""
    items = listed(bounds) if hasattr(bounds, "__iter__") else [bounds] * count
    same_length(count, len(items))
    ranks = Ints()
    for item in items:
        ranks.push(rank_below(axis, plain(item, ranks.size), False, otherwise))
    return ranks


def measure(matrix: Matrix, start: int, stop: int, low: int, high: int, weighted: bool) -> int:
    """Return the count or the weight of the ranks `low..high` in a range."""
    if start >= stop or low >= high:
        return 0
    if not weighted:
        return matrix.between(start, stop, low, high)
    if matrix.sums is None:
        matrix.weigh(False)
    return matrix.weight_below(start, stop, high) - matrix.weight_below(start, stop, low)


def add_to_weight(container: Container, matrix: Matrix, place: int, amount: int) -> None:
    """Add to a weight of a locked container."""
    if not fits(matrix.weights.data[place] + amount):
        refuse_overflow()
    container._begin_()
    matrix.add(place, amount)
    container._commit_()
