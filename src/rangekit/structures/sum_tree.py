"""`SumTree`: point updates, range sums and weighted choice.

Integer weights sit in a Fenwick tree, where differences are exact. Float weights sit in a binary
tree whose nodes are recomputed, where nothing drifts. One of `_exact` and `_floats` is in use.
"""

from __future__ import annotations

from ..core.arrays import is_array, listed
from ..core.constants import COMPILED, TYPE_CHECKING
from ..engines.sums.draws import draw_masses

if not COMPILED:
    from math import isfinite

    from ..core.ints import Ints, as_position, gather, refuse_overflow, same_length
    from ..core.machine import as_int, box, fits, narrow, to_bits, to_float, wide
    from ..core.weights import (
        as_exact,
        as_weight,
        export_floats,
        gather_exact,
        gather_floats,
        holds_floats,
    )
    from ..engines.sums.fenwick import Fenwick
    from ..engines.sums.float_sums import FloatSums
    from ._container import Container, Ranges
if TYPE_CHECKING:
    from typing import Any

SUM_TOO_LARGE = "a sum of the weights would be too large for a float"


class SumTree(Container):
    """SumTree(values, *, dtype=None)\n--\n
    Weights with point updates, range sums and weighted choice.

    `dtype` is `int` or `float`; by default `float` if any value is one. Integer weights have 64
    bits and exact sums. Float weights must be finite, and their sums never drift.

    >>> tree = SumTree([2, 0, 1])
    >>> tree[1] = 4
    >>> tree.sum(), tree.search(2)
    (7, 1)
    """

    __slots__ = ("_exact", "_floats", "_negatives", "_total")

    def __init__(self, values: Any, *, dtype: Any = None) -> None:
        self._claim()
        if dtype is not None and dtype is not int and dtype is not float:
            raise TypeError("dtype must be int or float")
        items = values if is_array(values) else listed(values)
        self._negatives = 0
        self._floats: FloatSums = None  # type: ignore[assignment]
        if dtype is float or (dtype is None and holds_floats(items)):
            self._build_floats(gather_floats(items))
        else:
            self._build_exact(gather_exact(items))

    def _build_exact(self, weights: Ints) -> None:
        if weights.beyond is not None:
            refuse_overflow()
        bound = wide(0)
        for i in range(weights.size):
            bound += max(wide(weights.data[i]), -wide(weights.data[i]))
        self._exact = Fenwick()
        self._exact.allocate(weights.size, bound)
        for i in range(weights.size):
            self._exact.place(i, weights.data[i])
            self._negatives += weights.data[i] < 0
        self._exact.build()
        self._total = self._exact.sum(0, weights.size)
        self._open(weights.size)

    def _build_floats(self, weights: Ints) -> None:
        self._floats = FloatSums()
        self._floats.allocate(weights.size)
        for i in range(weights.size):
            self._floats.tree[self._floats.leaves + i] = to_float(weights.data[i])
            self._negatives += to_float(weights.data[i]) < 0
        self._floats.build()
        if not isfinite(self._floats.tree[1]):
            raise OverflowError(SUM_TOO_LARGE)
        self._open(weights.size)

    def _is_float(self) -> bool:
        self._check()
        return self._floats is not None

    def _item(self, index: int) -> Any:
        if self._floats is not None:
            return self._floats.tree[self._floats.leaves + index]
        return narrow(self._exact.sum(index, index + 1))

    def _options(self) -> dict[str, Any]:
        return {"dtype": float if self._is_float() else int}

    @property
    def dtype(self) -> type:
        """The type of the weights: `int` or `float`."""
        return float if self._is_float() else int

    def _admitted(self, value: Any) -> int:
        number = as_exact(value)
        self._exact.admit(number)
        return number

    def _add_exact(self, index: int, amount: int) -> None:
        # While nothing is negative, the total bounds every weight and the old one need not be read.
        if amount < 0 or self._negatives or not fits(self._total + amount):
            old = self._exact.sum(index, index + 1)
            if not fits(old + amount):
                refuse_overflow()
            self._negatives += (old + amount < 0) - (old < 0)
        self._version += 1
        self._total += amount
        self._exact.add(index, amount)

    def _put_exact(self, index: int, weight: int) -> None:
        self._add_exact(index, weight - self._exact.sum(index, index + 1))

    def _put_float(self, index: int, weight: float) -> None:
        self._negatives += (weight < 0) - (self._floats.tree[self._floats.leaves + index] < 0)
        self._floats.set(index, weight)

    def _replace_float(self, index: int, weight: float) -> None:
        old = self._floats.tree[self._floats.leaves + index]
        self._put_float(index, weight)
        if not isfinite(self._floats.tree[1]):
            self._put_float(index, old)
            raise OverflowError(SUM_TOO_LARGE)
        self._version += 1

    def __setitem__(self, index: Any, weight: Any) -> None:
        """Replace one weight. O(log n)."""
        i = self._locate(as_position(index))
        if self._floats is not None:
            self._replace_float(i, as_weight(weight))
        else:
            self._put_exact(i, self._admitted(weight))

    def __delitem__(self, index: Any) -> None:
        raise TypeError("a SumTree has a fixed length")

    def add(self, index: Any, amount: Any) -> None:
        """Add to one weight. O(log n). OverflowError if the result does not fit.

        >>> tree = SumTree([1, 2])
        >>> tree.add(0, 10)
        >>> tree.tolist()
        [11, 2]
        """
        i = self._locate(as_position(index))
        if self._floats is not None:
            change = as_weight(amount)
            self._replace_float(i, change + self._floats.tree[self._floats.leaves + i])
        else:
            self._add_exact(i, self._admitted(amount))

    def _sum_floats(self, start: int, stop: int) -> float:
        total = self._floats.sum(start, stop)
        if not isfinite(total):  # weights of both signs can hide this from the tree's own nodes
            raise OverflowError(SUM_TOO_LARGE)
        return total

    def sum(self, start: Any = 0, stop: Any = None) -> Any:
        """Return the sum of a range, by default of all weights. O(log n).

        >>> SumTree([2**62] * 4).sum() == 2**64
        True
        """
        begin = as_position(start)
        end = self._stop(begin, stop)
        if self._floats is not None:
            return self._sum_floats(begin, end)
        return box(self._exact.sum(begin, end))

    def _check_mass(self, inside: bool) -> None:
        if self._negatives:
            raise ValueError("cannot choose by weight while a weight is negative")
        if not inside:
            raise ValueError("mass must be at least 0 and below the sum of the weights")

    def _search_exact(self, mass: int) -> int:
        self._check_mass(0 <= mass < self._total)
        return self._exact.search(mass)

    def _search_float(self, mass: float) -> int:
        self._check_mass(0 <= mass < self._floats.tree[1])
        return self._floats.search(mass)

    def search(self, mass: Any) -> int:
        """Return the smallest `i` with `sum(0, i + 1) > mass`, never a zero weight. O(log n).

        ValueError unless 0 <= mass < sum() and no weight is negative.

        >>> [SumTree([2, 0, 1]).search(mass) for mass in range(3)]
        [0, 0, 2]
        """
        if not self._is_float():
            return self._search_exact(as_exact(mass))
        try:
            return self._search_float(as_weight(mass))
        except OverflowError:  # an integer beyond all floats
            return self._search_float(-1.0)

    def _search_all(self, masses: Any) -> Ints:
        if self._is_float():
            try:
                found = gather_floats(masses)
            except OverflowError:
                found = gather_floats([-1.0])
            indices = Ints()
            indices.reserve(found.size)
            for i in range(found.size):
                indices.push(self._search_float(to_float(found.data[i])))
            return indices
        found = gather_exact(masses)
        for i in range(found.size):
            found.data[i] = self._search_exact(found.at(i))
        found.beyond = None
        return found

    def search_many(self, masses: Any) -> Any:
        """Return `search` of each mass: an array for an array, else a list.

        >>> SumTree([1.0] * 5).search_many([0.5, 4.5])
        [0, 4]
        """
        return self._search_all(masses).export(is_array(masses))

    def sample(self, count: Any, rng: Any = None) -> Any:
        """Draw `count` indices by weight, with replacement. O(log n) each.

        `rng` is a `random.Random` (by default the `random` module's own), or a NumPy `Generator`,
        which gives an array. ValueError if a weight is negative or all are zero.

        >>> SumTree([0, 5, 0]).sample(3)
        [1, 1, 1]
        """
        draws = as_int(count)
        total: Any = self._floats.tree[1] if self._is_float() else box(self._total)
        self._check_mass(True)
        masses = draw_masses(total, draws, rng)
        return self._search_all(masses).export(is_array(masses))

    def _positions(self, indices: Any) -> Ints:
        places = gather(indices)
        self._check()
        for i in range(places.size):
            places.data[i] = self._locate(places.position(i))
        return places

    def get_many(self, indices: Any) -> Any:
        """Return the weight at each index: an array for an array, else a list.

        >>> SumTree([5, 6, 7]).get_many([2, 0])
        [7, 5]
        """
        found = self._positions(indices)
        if self._floats is not None:
            for i in range(found.size):
                found.data[i] = to_bits(self._floats.tree[self._floats.leaves + found.data[i]])
            return export_floats(found, is_array(indices))
        for i in range(found.size):
            found.data[i] = narrow(self._exact.sum(found.data[i], found.data[i] + 1))
        return found.export(is_array(indices))

    def set_many(self, indices: Any, weights: Any) -> None:
        """Replace many weights, all or none. With a repeated index the last weight wins.

        >>> tree = SumTree([0, 0])
        >>> tree.set_many([1, 1], [3, 4])
        >>> tree.tolist()
        [0, 4]
        """
        places = self._positions(indices)
        given = gather_floats(weights) if self._is_float() else gather_exact(weights)
        same_length(places.size, given.size)
        if given.beyond is not None:
            refuse_overflow()
        if self._floats is None:
            for i in range(places.size):
                self._exact.admit(given.data[i])
            for i in range(places.size):
                self._put_exact(places.data[i], wide(given.data[i]))
            return
        for i in range(places.size):
            old = self._floats.tree[self._floats.leaves + places.data[i]]
            self._put_float(places.data[i], to_float(given.data[i]))
            given.data[i] = to_bits(old)
        if not isfinite(self._floats.tree[1]):
            for i in range(places.size - 1, -1, -1):
                self._put_float(places.data[i], to_float(given.data[i]))
            raise OverflowError(SUM_TOO_LARGE)
        self._version += places.size

    def sum_many(self, starts: Any, stops: Any) -> Any:
        """Return the sum of each range: an array for arrays, else a list.

        >>> SumTree([1, 2, 3]).sum_many([0, 1], [2, 3])
        [3, 5]
        """
        ranges = Ranges(starts, stops)
        sums = Ints()
        ranges.check(self)
        sums.reserve(ranges.size)
        if self._floats is not None:
            for i in range(ranges.size):
                sums.push(to_bits(self._sum_floats(ranges.starts.data[i], ranges.stops.data[i])))
            return export_floats(sums, ranges.as_array)
        for i in range(ranges.size):
            sums.push_wide(self._exact.sum(ranges.starts.data[i], ranges.stops.data[i]))
        return sums.export(ranges.as_array)
