"""`FoldList`: an editable sequence with folds and snapshots, over `engines/sequences`."""

from __future__ import annotations

from _collections_abc import MutableSequence

from ..core.flags import COMPILED, TYPE_CHECKING
from ..interop.libraries import listed

if not COMPILED:
    from ..core.machine import as_int, as_position, as_start, as_stop
    from ..core.values import plain
    from ..engines.folds.operation import Operation
    from ..engines.sequences.pieces import leaf_of
    from ..engines.sequences.rope import Rope
    from ..engines.sequences.rope_list import RopeList, checked_length
    from .bases.attributes import attributes_of, give_attributes
    from .bases.dense import plain_slice
    from .bases.lifecycle import Search
    from .bases.with_op import WithOp
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from typing_extensions import Self

    from ..engines.sequences.pieces import Piece


def new_list(length: int) -> list[None]:
    """Allocate a list, so that an absurd length fails at once and not after filling memory."""
    return [None] * length


def piece_of(shared: Rope, items: list[Any], times: int) -> Piece:
    """Make a piece of values that are converted. Unless `times` is 1, of copies of the first."""
    rope = shared.borrow()
    try:
        if COMPILED and items:
            rope.translate_if_due(len(items), items[0], ...)
        return rope.build(items, 0, len(items)) if times == 1 else rope.repeat(items[0], times)
    finally:
        rope.end_borrow()


class FoldList(WithOp):
    """FoldList(values=(), op=None, *, apply=None, compose=None, identity=..., unchanged=..., \
native=None)\n--\n
    A list with the folds of its ranges, which is cut, joined, reversed and copied in O(log n).

    The arguments are those of `LazySegmentTree`; `apply` and `compose` are needed only by `update`.
    Without `op` it holds any values, and does not fold.
    Lists that come from one another share their storage, and never see each other's changes.

    >>> from operator import add
    >>> text = FoldList("abcde", add)
    >>> saved = text.copy()
    >>> text.reverse(1, 4)
    >>> text.insert(0, ">")
    >>> text.fold(), (saved[:2] + text[4:]).fold()
    ('>adcbe', 'abbe')
    """

    __slots__ = ("_list_", "_unchanged_")

    def __init__(
        self,
        values: Iterable[Any] = (),
        op: Callable[[Any, Any], Any] | None = None,
        *,
        apply: Callable[[Any, Any, int], Any] | None = None,
        compose: Callable[[Any, Any], Any] | None = None,
        identity: Any = ...,
        unchanged: Any = ...,
        native: bool | None = None,
    ) -> None:
        self._begin_init_()
        operation = Operation(min if op is None else op, "op", native)
        shared = Rope(Operation(min, "op", False) if op is None else operation)
        shared.prepare(op is not None, apply, compose, native)
        rows = RopeList().start(shared, None)  # type: ignore[arg-type]
        self._adopt_(rows, identity, plain(unchanged, -1))
        items = self._converted_(values)
        rows.on_call()
        if COMPILED:
            rows.rope.begin(len(items), items[0] if items else ...)
        rows.become(rows.rope.build(items, 0, len(items)))
        rows.on_return()
        rows.commit()
        self._end_init_(len(items))

    def _adopt_(self, rows: RopeList, identity: Any, unchanged: Any) -> None:
        """Go on with `__init__`."""
        self._start_(rows.shared, identity)
        self._set_engine_(rows)
        self._list_ = rows
        self._unchanged_ = unchanged

    def _options_(self) -> dict[str, Any]:
        options = WithOp._options_(self)
        if not self._list_.shared.folds:
            del options["op"], options["native"]
        if self._unchanged_ is not ...:
            options["unchanged"] = self._unchanged_
        return options

    def _convert_(self, value: Any) -> Any:
        """Convert a value. One that is never folded stays as it is."""
        self._require_init_()
        return plain(value, -1) if self._list_.shared.folds else value

    def _converted_(self, values: Iterable[Any]) -> list[Any]:
        """Convert many values."""
        items = listed(values)
        if self._list_.shared.folds:
            for i in range(len(items)):
                items[i] = plain(items[i], i)
        return items

    def _one_(self, value: Any) -> Piece:
        """Convert a value to a piece."""
        return leaf_of([self._convert_(value)], 1)

    def _require_op_(self) -> None:
        if not self._list_.shared.folds:
            raise TypeError("this FoldList cannot fold, since it was given no op")

    @classmethod
    def repeat(
        cls,
        value: Any,
        count: SupportsIndex,
        op: Callable[[Any, Any], Any] | None = None,
        **options: Any,
    ) -> Self:
        """Return a list of up to 2**62 copies of a value, in O(log count) time and memory.

        >>> FoldList.repeat(3, 10**18, lambda a, b: a + b).fold(5)
        2999999999999999985
        """
        made = cls((), op, **options)
        FoldList.extend(made, copies_of(made, value, count))
        return made

    def _splice_(self, start: int, stop: int, new: Piece) -> None:
        """Put a piece in place of a range that is checked."""
        self._begin_()
        if start < stop or new is not None:
            self._list_.splice(start, stop, new)
            self._commit_()

    def _piece_(self, values: Iterable[Any]) -> Piece:
        """Return values as a piece, which for a list with the same functions is its own."""
        self._require_init_()
        if isinstance(values, FoldList):
            other = values
            other._require_init_()
            if other._folds_ is self._folds_ or other._functions_() == self._functions_():
                with other._lock_():
                    return other._list_.share()
        return piece_of(self._list_.shared, self._converted_(values), 1)

    def _functions_(self) -> list[Any]:
        return list(map(self._options_().get, ("op", "apply", "compose")))

    def _derive_(self, root: Piece) -> FoldList:
        """Return a list like this one, of other values."""
        clone = type(self).__new__(type(self))
        clone._begin_init_()
        clone._adopt_(RopeList().start(self._list_.shared, root), self._identity_, self._unchanged_)
        clone._end_init_(clone._list_.size)
        if type(self) is not FoldList:
            give_attributes(clone, attributes_of(self))
        return clone

    def _item_(self, index: int) -> Any:
        return self._list_.rope.value_at(self._list_.root, index)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        found: list[Any] = []
        if stop - start > 1 << 24:
            new_list(stop - start)
        if start < stop:
            self._list_.rope.read(self._list_.root, start, stop, found)
        return found

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        """Return one value; or a slice, as a FoldList. O(log n), unless the slice has a step."""
        if type(index) is not slice:
            return WithOp.__getitem__(self, index)
        part = plain_slice(index)
        if part.step is not None and part.step != 1:
            items = WithOp.__getitem__(self, part)
            return self._derive_(piece_of(self._list_.shared, items, 1))
        with self._lock_():
            start, stop, _ = part.indices(self._size_)
            root = self._list_.rope.cut(self._list_.share(), start, stop)
        return self._derive_(root)

    def _replace_(self, index: slice, new: Piece, deleting: bool) -> None:
        part = plain_slice(index)
        with self._lock_():
            places = range(self._size_)[part]
            if places.step == 1:
                self._splice_(places.start, max(places.start, places.stop), new)
                return
            if not deleting and len(places) != (0 if new is None else new.size):
                raise ValueError(f"an extended slice of size {len(places)} needs as many values")
            self._begin_()
            rope = self._list_.rope
            root = self._list_.root
            from_the_right = range(len(places))[:: 1 if places.step < 0 else -1]
            for i in from_the_right:
                root = rope.splice(root, places[i], places[i] + 1, rope.cut(new, i, i + 1))
            self._list_.become(root)
            self._commit_()

    def _replace_one_(self, index: SupportsIndex, new: Piece) -> None:
        place = as_position(index)
        with self._lock_():
            place = self._locate_(place)
            self._splice_(place, place + 1, new)

    def __setitem__(self, index: SupportsIndex | slice, value: Any) -> None:
        """Replace one value, or a slice by a FoldList or any iterable.

        O(log n), plus O(1) for each value of an iterable.
        """
        if type(index) is slice:
            self._replace_(index, self._piece_(value), False)
        else:
            self._replace_one_(index, self._one_(value))

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        """Remove one value, or a slice. O(log n)."""
        if type(index) is slice:
            self._replace_(index, None, True)  # type: ignore[arg-type]
        else:
            self._replace_one_(index, None)  # type: ignore[arg-type]

    def insert(self, index: SupportsIndex, value: Any) -> None:
        """Put a value before an index, as a list does. O(log n)."""
        number = as_int(index)
        new = self._one_(value)
        with self._lock_():
            place = max(number + self._size_, 0) if number < 0 else min(number, self._size_)
            self._splice_(place, place, new)

    def _extend_(self, new: Piece) -> None:
        with self._lock_():
            self._splice_(self._size_, self._size_, new)

    def append(self, value: Any) -> None:
        """Add a value at the end. O(log n)."""
        self._extend_(self._one_(value))

    def extend(self, values: Iterable[Any]) -> None:
        """Add values at the end, all or none. For a FoldList that is O(log n)."""
        self._extend_(self._piece_(values))

    def pop(self, index: SupportsIndex = -1) -> Any:
        """Remove and return a value, by default the last. IndexError if there is none. O(log n)."""
        place = as_position(index)
        with self._lock_():
            place = self._locate_(place)
            value = self._item_(place)
            self._splice_(place, place + 1, None)  # type: ignore[arg-type]
            return value

    def clear(self) -> None:
        """Remove every value. O(1), plus freeing the values."""
        with self._lock_():
            self._splice_(0, self._size_, None)  # type: ignore[arg-type]

    def index(
        self, value: Any, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first index of a value, as a list does. O(n)."""
        part = plain_slice(slice(start, stop))
        with self._exclusive_():
            first = part.indices(len(self))[0]
            snapshot = FoldList.__getitem__(self, part)
        for offset, item in enumerate(snapshot):
            if item is value or item == value:
                return first + offset
        raise ValueError(f"{value!r} is not in the list")

    def count(self, value: Any) -> int:
        """Return how many values equal `value`. O(n)."""
        total = 0
        for item in FoldList.copy(self):
            total += 1 if item is value or item == value else 0
        return total

    def remove(self, value: Any) -> None:
        """Remove the first value that equals `value`. O(n). ValueError if there is none."""
        with self._exclusive_():
            version = self._version_
            place = FoldList.index(self, value)
            with self._lock_():
                if version != self._version_:
                    raise RuntimeError("FoldList changed during iteration")
                self._splice_(place, place + 1, None)  # type: ignore[arg-type]

    def copy(self) -> Self:
        """Return a snapshot. O(1)."""
        with self._lock_():
            root = self._list_.share()
            safe = self._list_.safe
        clone = self._derive_(root)
        clone._list_.safe = safe
        return clone  # type: ignore[return-value]

    def __add__(self, other: Iterable[Any]) -> Self:
        clone = FoldList.copy(self)
        FoldList.extend(clone, other)
        return clone

    def __iadd__(self, other: Iterable[Any]) -> Self:
        FoldList.extend(self, other)
        return self

    def reverse(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> None:
        """Reverse a range. Amortised: each value is once folded from the other side. O(log n)."""
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if begin < end:
                self._begin_()
                self._list_.become(self._list_.rope.reverse(self._list_.root, begin, end))
                self._commit_()

    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: Any) -> None:
        """Set every value of a range. O(log n).

        >>> row = FoldList([1, 2, 3, 4], lambda a, b: a * b)
        >>> row.assign(1, 4, 5)
        >>> row.fold()
        125
        """
        begin = as_start(start)
        value = self._convert_(value)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            self._splice_(begin, end, self._list_.rope.repeat(value, end - begin))

    def update(self, start: SupportsIndex, stop: SupportsIndex, change: Any) -> None:
        """Apply `change` to every value of a range. TypeError without `apply` and `compose`.

        O(log n).

        >>> row = FoldList([1, 2, 3], max, apply=lambda c, x, n: x + c, compose=int.__add__)
        >>> row.update(0, 2, 10)
        >>> row.tolist()
        [11, 12, 3]
        """
        begin = as_start(start)
        change = plain(change, -1)
        end = as_stop(stop)
        with self._lock_():
            end = self._stop_(begin, end)
            if self._folds_.changes is None:
                raise TypeError("update needs a FoldList that was given apply and compose")
            if begin < end:
                self._begin_()
                rope = self._list_.rope
                if COMPILED:
                    rope.translate_for(self._list_.root, change)
                tag = rope.tag_for(change)
                self._list_.become(rope.update(self._list_.root, begin, end, tag))
                self._commit_()

    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> Any:
        """Combine a range, by default everything. If it is empty, `identity` or else ValueError.

        O(log n).
        """
        begin = as_start(start)
        end = as_stop(stop)
        with self._lock_():
            self._require_op_()
            end = self._stop_(begin, end)
            if begin == end:
                return self._nothing_()
            if COMPILED and not self._list_.safe:
                self._list_.fold_root()
            return self._list_.rope.folded(self._list_.root, begin, end)

    def _search_(self, origin: int, predicate: Callable[[Any], object], forward: bool) -> int:
        with Search(self, predicate) as accepts:
            self._require_op_()
            self._check_range_(origin, origin)
            if not self._size_:
                return 0
            if COMPILED and not self._list_.safe:
                self._list_.fold_root()
            skip = origin if forward else self._size_ - origin
            count = self._list_.search(self._list_.root, skip, accepts, forward, [])
            return count if forward else self._size_ - count

    def max_right(self, start: SupportsIndex, predicate: Callable[[Any], object]) -> int:
        """Return the largest `stop` for which `predicate(fold(start, stop))` holds. O(log n).

        Once false, the predicate must stay false as the range grows. It never sees an empty range.

        >>> FoldList([4, 1, 7], max).max_right(0, lambda most: most < 5)
        2
        """
        return self._search_(as_position(start), predicate, True)

    def min_left(self, stop: SupportsIndex, predicate: Callable[[Any], object]) -> int:
        """Return the smallest `start` for which `predicate(fold(start, stop))` holds. O(log n)."""
        return self._search_(as_position(stop), predicate, False)


MutableSequence.register(FoldList)


def copies_of(model: FoldList, value: Any, count: SupportsIndex) -> FoldList:
    """Return a list like another of copies of a value, which are not yet folded."""
    length = checked_length(min(max(as_int(count), 0), 2**62 + 1))
    return model._derive_(piece_of(model._list_.shared, [model._convert_(value)], length))
