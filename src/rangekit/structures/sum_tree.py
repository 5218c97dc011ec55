"""`SumTree`: point updates, range sums and weighted choice, over `engines/sums`.

`_weights_` is also one of `_ints_` and `_floats_`, and the other is None.
"""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ..engines.sums.draws import FRACTION_BITS, checked_rng, draw_below, draw_floats, is_numpy_rng
from ..interop.arrays import number_type
from ..interop.libraries import require_same_labels, wants_array

if not COMPILED:
    from math import isfinite

    from ..core.batches import (
        export,
        gather,
        gather_floats,
        gather_floors,
        gather_positions,
        gather_words,
        holds_floats,
        one_each,
        same_length,
        sized,
    )
    from ..core.ints import Ints, refuse_overflow
    from ..core.machine import (
        as_int,
        as_position,
        as_start,
        as_stop,
        box,
        fits,
        move,
        to_bits,
        wide,
    )
    from ..core.values import as_exact, as_floor, as_weight, as_word
    from ..engines.sums.float_weights import FloatWeights
    from ..engines.sums.int_weights import IntWeights
    from ..engines.sums.sampling import (
        sample_distinct_floats,
        sample_distinct_ints,
        sample_floats,
        sample_ints,
    )
    from .bases.dense import Dense, Ranges
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, SupportsFloat, SupportsIndex

    from ..engines.sums.weights import Weights

NEEDS_FLOAT = "; this SumTree holds integers, so create it with dtype=float to use floats"
SUM_TOO_LARGE = "a sum of the weights would be too large for a float"


class SumTree(Dense):
    """SumTree(values, *, dtype=None)\n--\n
    Weights with point updates, range sums and weighted choice.

    `dtype` is `int` or `float`; by default `float` if any value is one. Integer weights have 64
    bits and exact sums. Float weights must be finite, and their sums never drift.

    >>> tree = SumTree([2, 0, 1])
    >>> tree[1] = 4
    >>> tree.sum(), tree.search(2)
    (7, 1)
    """

    __slots__ = ("_floats_", "_ints_", "_weights_")

    def __init__(self, values: Iterable[SupportsFloat], *, dtype: object = None) -> None:
        self._begin_init_()
        kind = number_type(dtype)
        items = sized(values)
        self._ints_: IntWeights = None  # type: ignore[assignment]
        self._floats_: FloatWeights = None  # type: ignore[assignment]
        if kind is float or (kind is None and holds_floats(items)):
            given = gather_floats(items)
            self._floats_ = FloatWeights()
            self._floats_.hold(given.data, 0, given.size, given.size)
            self._weights_: Weights = self._floats_
            if not isfinite(self._floats_.tree[1]):
                raise OverflowError(SUM_TOO_LARGE)
        else:
            given = gather_words(items, NEEDS_FLOAT)
            self._weights_ = self._ints_ = IntWeights()
            self._ints_.hold(given.data, given.size, given.size)
        self._end_init_(given.size)

    def _is_float_(self) -> bool:
        """Say how arguments are converted. That never changes, so it needs no lock."""
        self._require_init_()
        return self._floats_ is not None

    def _gather_(self, weights: Iterable[SupportsFloat]) -> Ints:
        return gather_floats(weights) if self._is_float_() else gather_words(weights, NEEDS_FLOAT)

    def _item_(self, index: int) -> Any:
        return self._weights_.get(index)

    def _export_(self, start: int, stop: int, as_array: bool) -> Any:
        weights = self._weights_
        found = Ints()  # a collection could move the row, so it is read before the result is made
        found.resize(stop - start)
        move(found.data, 0, weights.row, weights.first + start, stop - start)
        return export(found, weights.floats, as_array)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._export_(start, stop, False)  # type: ignore[no-any-return]

    if ARRAYS:

        def _array_(self) -> Any:
            return self._export_(0, self._size_, True)

    def _options_(self) -> dict[str, Any]:
        return {"dtype": float if self._is_float_() else int}

    @property
    def dtype(self) -> type:
        """The type of the weights: `int` or `float`."""
        return float if self._is_float_() else int

    def _set_float_(self, index: int, weight: float) -> None:
        old = self._floats_.tree[self._floats_.first + index]
        self._begin_()
        self._floats_.set(index, weight)
        if not isfinite(self._floats_.tree[1]):
            self._floats_.set(index, old)
            self._commit_(changed=False)
            raise OverflowError(SUM_TOO_LARGE)
        self._commit_()

    def _add_int_(self, index: int, amount: int) -> None:
        self._begin_()
        self._ints_.add(index, amount)
        self._commit_()

    def _set_all_(self, places: Ints, given: Ints, size: int) -> None:
        """Replace weights at checked places below `size`, which becomes the length."""
        self._begin_()
        if not self._weights_.set_all(places, given, size):
            self._commit_(changed=False)
            raise OverflowError(SUM_TOO_LARGE)
        self._size_ = size
        self._commit_(changed=places.size > 0)

    def __setitem__(self, index: SupportsIndex, weight: SupportsFloat) -> None:
        """Replace one weight. O(log n)."""
        place = as_position(index)
        if self._is_float_():
            real = as_weight(weight, -1)
            with self._lock_():
                self._set_float_(self._locate_(place), real)
        else:
            word = as_word(weight, NEEDS_FLOAT)
            with self._lock_():
                place = self._locate_(place)
                self._add_int_(place, wide(word) - self._ints_.row[place])

    def __delitem__(self, index: object) -> None:
        raise TypeError("a SumTree cannot shrink; set the weight to 0")

    def add(self, index: SupportsIndex, amount: SupportsFloat) -> None:
        """Add to one weight. O(log n). OverflowError if the result does not fit.

        >>> tree = SumTree([1, 2])
        >>> tree.add(0, 10)
        >>> tree.tolist()
        [11, 2]
        """
        place = as_position(index)
        if self._is_float_():
            real = as_weight(amount, -1)
            with self._lock_():
                place = self._locate_(place)
                self._set_float_(place, real + self._floats_.tree[self._floats_.first + place])
        else:
            exact = as_exact(amount, NEEDS_FLOAT, -1)
            with self._lock_():
                place = self._locate_(place)
                if not fits(exact + self._ints_.row[place]):
                    refuse_overflow()
                self._add_int_(place, exact)

    def _extend_(self, given: Ints) -> None:
        places = Ints()
        places.resize(given.size)
        with self._lock_():
            for i in range(given.size):
                places.data[i] = self._size_ + i
            self._set_all_(places, given, self._size_ + given.size)

    def append(self, weight: SupportsFloat) -> None:
        """Add a weight at the end. O(log n), amortised.

        >>> tree = SumTree([], dtype=float)
        >>> tree.append(2)
        >>> tree.tolist()
        [2.0]
        """
        given = Ints()
        if self._is_float_():
            given.push(to_bits(as_weight(weight, -1)))
        else:
            given.push(as_word(weight, NEEDS_FLOAT))
        self._extend_(given)

    def extend(self, weights: Iterable[SupportsFloat]) -> None:
        """Append each weight, all or none. O(log n) each, amortised."""
        self._extend_(self._gather_(weights))

    def _sum_floats_(self, start: int, stop: int) -> float:
        total = self._floats_.sum(start, stop)
        if not isfinite(total):  # weights of both signs can hide this from the tree's own nodes
            raise OverflowError(SUM_TOO_LARGE)
        return total

    def sum(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> Any:
        """Return the sum of a range, by default of all weights. O(log n).

        >>> SumTree([2**62] * 4).sum() == 2**64
        True
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if self._floats_ is not None:
                return self._sum_floats_(begin, end)
            return box(self._ints_.sum(begin, end))

    def _extreme_(
        self, start: SupportsIndex | None, stop: SupportsIndex | None, highest: bool
    ) -> Any:
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin == end:
                raise ValueError("an empty range has no smallest or largest weight")
            return self._weights_.extreme(begin, end, highest)

    def min(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> Any:
        """Return the smallest weight of a range. O(log n), after O(n) for the first call.

        ValueError if the range is empty.

        >>> SumTree([4, 1, 7]).min()
        1
        """
        return self._extreme_(start, stop, False)

    def max(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> Any:
        """Return the largest weight of a range, as `min` returns the smallest. O(log n)."""
        return self._extreme_(start, stop, True)

    def _search_all_(self, masses: Iterable[SupportsFloat]) -> Ints:
        if self._is_float_():
            try:
                found = gather_floats(masses)
            except OverflowError:  # an integer beyond all floats
                found = gather_floats([-1.0])
        else:
            found = gather_floors(masses)
        with self._lock_():
            self._weights_.search_all(found)
            return found

    def search(self, mass: SupportsFloat) -> int:
        """Return the smallest `i` with `sum(0, i + 1) > mass`, never a zero weight. O(log n).

        ValueError unless 0 <= mass < sum() and no weight is negative.

        >>> [SumTree([2, 0, 1]).search(mass) for mass in range(3)]
        [0, 0, 2]
        """
        if not self._is_float_():
            exact = as_floor(mass)
            with self._lock_():
                return self._ints_.search(exact)
        try:
            real = as_weight(mass, -1)
        except OverflowError:
            real = -1.0
        with self._lock_():
            return self._floats_.search(real)

    def search_many(self, masses: Iterable[SupportsFloat]) -> Any:
        """Return `search` of each mass: an array for an array, else a list. O(log n) each.

        >>> SumTree([1.0] * 5).search_many([0.5, 4.5])
        [0, 4]
        """
        return export(self._search_all_(masses), False, wants_array(masses))

    def _total_to_draw_(self, draws: int) -> Any:
        """Check that the weights can be drawn from, and return their sum."""
        self._weights_.check_mass(True)
        total = self._weights_.whole()
        if draws and total <= 0:
            raise ValueError("cannot sample: no weight is positive")
        return total

    def _sample_(self, draws: int, rng: Any, replace: bool, stratified: bool) -> Ints:
        """Return the indices drawn, or None if too few weights are positive.

        The generator is the user's code, so it runs between the locks.
        """
        with self._lock_():
            total = self._total_to_draw_(draws)
        if not replace and draws > self._size_:
            return None  # type: ignore[return-value]
        found = Ints()
        found.reserve(draws)  # an absurd count fails here, at once
        if self._floats_ is not None:
            found = gather_floats(draw_floats(draws, rng))
            with self._lock_():
                self._total_to_draw_(draws)
                if replace:
                    sample_floats(self._floats_, found, stratified)
                    return found
                self._begin_()
                return found if sample_distinct_floats(self._floats_, found) else None  # type: ignore[return-value]
        if replace and not stratified and draws:
            masses = gather(draw_below(total, draws, rng), "")
            with self._lock_():
                if self._total_to_draw_(draws) == total:  # or the generator has changed it
                    self._ints_.search_all(masses)
                    return masses
        fractions = draw_below(1 << FRACTION_BITS, draws, rng)
        with self._lock_():
            self._total_to_draw_(draws)
            if replace:
                sample_ints(self._ints_, fractions, found, stratified)
                return found
            self._begin_()
            return found if sample_distinct_ints(self._ints_, fractions, found) else None

    def sample(
        self,
        count: SupportsIndex,
        rng: object = None,
        *,
        replace: bool = True,
        stratified: bool = False,
    ) -> Any:
        """Draw `count` indices by weight. O(log n) each.

        `rng` is a `random.Random` (by default the `random` module's own), or a NumPy `Generator`,
        which gives an array. With `replace=False` the indices are distinct. With `stratified`,
        one comes from each of `count` equal parts of the total, in order.

        ValueError if a weight is negative or too few are positive.

        >>> SumTree([0, 5, 0]).sample(3)
        [1, 1, 1]
        >>> SumTree([1, 1, 2]).sample(4, stratified=True)
        [0, 1, 2, 2]
        """
        number = as_int(count)
        if number < 0:
            raise ValueError("count must not be negative")
        if stratified and not replace:
            raise ValueError("a stratified sample is drawn with replacement")
        source = checked_rng(rng)
        found = self._sample_(min(number, 1 << 58), source, bool(replace), bool(stratified))
        if found is None:
            raise ValueError(f"cannot draw {number} distinct indices: too few weights are positive")
        return export(found, False, is_numpy_rng(source))

    def get_many(self, indices: Iterable[SupportsIndex]) -> Any:
        """Return the weight at each index: an array for an array, else a list. O(1) each.

        >>> SumTree([5, 6, 7]).get_many([2, 0])
        [7, 5]
        """
        found = gather_positions(indices)
        with self._lock_():
            self._locate_all_(found)
            weights = self._weights_
            for i in range(found.size):
                found.data[i] = weights.row[weights.first + found.data[i]]
        return export(found, weights.floats, wants_array(indices))

    def set_many(
        self, indices: Iterable[SupportsIndex], weights: Iterable[SupportsFloat] | SupportsFloat
    ) -> None:
        """Replace many weights, all or none. With a repeated index the last weight wins.

        O(log n) each. A single number is used for every index.

        >>> tree = SumTree([0, 0])
        >>> tree.set_many([1, 1], [3, 4])
        >>> tree.tolist()
        [0, 4]
        """
        places = gather_positions(indices)
        require_same_labels((indices, weights))
        given = self._gather_(one_each(weights, places.size))
        same_length(places.size, given.size)
        with self._lock_():
            self._locate_all_(places)
            self._set_all_(places, given, self._size_)

    def sum_many(self, starts: Iterable[SupportsIndex], stops: Iterable[SupportsIndex]) -> Any:
        """Return the sum of each range: an array for arrays, else a list. O(log n) each.

        >>> SumTree([1, 2, 3]).sum_many([0, 1], [2, 3])
        [3, 5]
        """
        ranges = Ranges(starts, stops)
        sums = Ints()
        sums.reserve(ranges.size)
        with self._lock_():
            ranges.check(self)
            for i in range(ranges.size):
                if self._floats_ is not None:
                    sums.push(
                        to_bits(self._sum_floats_(ranges.starts.data[i], ranges.stops.data[i]))
                    )
                else:
                    sums.push_wide(self._ints_.sum(ranges.starts.data[i], ranges.stops.data[i]))
        return export(sums, self._weights_.floats, ranges.as_array)
