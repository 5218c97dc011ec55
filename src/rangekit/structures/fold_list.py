"""`FoldList`: an editable sequence with folds and snapshots, over `engines/sequences`."""

from __future__ import annotations

from _collections_abc import MutableSequence

from ..core.arrays import listed
from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.machine import as_int, as_position, as_start, narrow
    from ..core.values import plain
    from ..engines.folds.operation import Operation
    from ..engines.sequences.pieces import leaf_of
    from ..engines.sequences.rope import Rope
    from ._container import attributes_of, give_attributes
    from ._dense import plain_slice
    from ._with_op import Search, WithOp
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex

    from typing_extensions import Self

    from ..engines.sequences.pieces import Piece


def plain_list(values: Iterable[Any]) -> list[Any]:
    """Convert many values."""
    items = listed(values)
    for i in range(len(items)):
        items[i] = plain(items[i], i)
    return items


def new_list(length: int) -> list[None]:
    """Allocate a list, so that an absurd length fails at once and not after filling memory."""
    return [None] * length


def one(value: Any) -> Piece:
    """Convert a value to a piece."""
    return leaf_of([plain(value, -1)], 1)


def piece_of(shared: Rope, items: list[Any], times: int) -> Piece:
    """Make a piece of values that are converted. Unless `times` is 1, of copies of the first."""
    rope = shared.borrow()
    try:
        if COMPILED and items:
            rope.translate_if_due(len(items), items[0], ...)
        return rope.build(items, 0, len(items)) if times == 1 else rope.repeat(items[0], times)
    finally:
        rope.end_borrow()


def folded(rope: Rope, root: Piece) -> Piece:
    """Fold a new root, so that `op` may refuse a value; return it."""
    if root is not None:
        checked_length(root.size)
        rope.translate_for(root, ...)
        rope.fold(root, 0, root.size, False, 0)
    return root


def checked_length(length: int) -> int:
    """Refuse a length that a list cannot have."""
    if length > narrow(1) << 62:
        raise OverflowError("a FoldList holds at most 2**62 values")
    return length


class FoldList(WithOp):
    """FoldList(values, op, *, apply=None, compose=None, identity=..., native=None)\n--\n
    A list with the folds of its ranges, which is cut, joined, reversed and copied in O(log n).

    The arguments are those of `LazySegmentTree`; `apply` and `compose` are needed only by `update`.
    Lists that come from one another share their storage, and never see each other's changes.

    >>> from operator import add
    >>> text = FoldList("abcde", add)
    >>> saved = text.copy()
    >>> text.reverse(1, 4)
    >>> text.insert(0, ">")
    >>> text.fold(), (saved[:2] + text[4:]).fold()
    ('>adcbe', 'abbe')
    """

    __slots__ = ("_root_", "_rope_")

    def __init__(
        self,
        values: Iterable[Any],
        op: Callable[[Any, Any], Any],
        *,
        apply: Callable[[Any, Any, int], Any] | None = None,
        compose: Callable[[Any, Any], Any] | None = None,
        identity: Any = ...,
        native: bool | None = None,
    ) -> None:
        self._claim_()
        self._rope_ = Rope(Operation(op, "op", native))
        self._rope_.prepare(apply, compose, native)
        self._start_(self._rope_, identity)
        items = plain_list(values)
        rope = self._rope_.borrow()
        try:
            rope.begin(len(items), items[0] if items else ...)
            self._root_ = folded(rope, rope.build(items, 0, len(items)))
        finally:
            rope.end_borrow()
        self._open_(len(items))

    @classmethod
    def repeat(
        cls, value: Any, count: SupportsIndex, op: Callable[[Any, Any], Any], **options: Any
    ) -> Self:
        """Return a list of up to 2**62 copies of a value, in O(log count) time and memory.

        >>> FoldList.repeat(3, 10**18, lambda a, b: a + b).fold(5)
        2999999999999999985
        """
        made = cls((), op, **options)
        FoldList.extend(made, copies_of(made, value, count))
        return made

    def _begin_(self, changing: bool) -> Rope:
        """Do `_enter_`, and borrow the rope. The caller must call `_end_` in a `finally`."""
        self._enter_(changing)
        try:
            return self._rope_.borrow()
        except BaseException:
            self._leave_()
            raise

    def _end_(self, rope: Rope) -> None:
        rope.end_borrow()
        self._leave_()

    def _become_(self, root: Piece) -> None:
        """Take a new root. The old one goes last, since freeing it may run the user's code."""
        self._change_()
        self._size_ = 0 if root is None else root.size
        self._root_ = root

    def _splice_(self, start: int, stop: int, new: Piece) -> None:
        """Put a piece in place of a range that is checked."""
        rope = self._begin_(True)
        try:
            checked_length(self._size_ - (stop - start) + (0 if new is None else new.size - 1))
            root = folded(rope, rope.splice(self._root_, start, stop, new))
        finally:
            self._end_(rope)
        if start < stop or new is not None:
            self._become_(root)

    def _piece_(self, values: Iterable[Any]) -> Piece:
        """Return values as a piece, which for a list with the same functions is its own."""
        WithOp.__len__(self)
        if isinstance(values, FoldList):
            other = values
            WithOp.__len__(other)
            if other._rope_ is self._rope_ or other._functions_() == self._functions_():
                return other._root_
        return piece_of(self._rope_, plain_list(values), 1)

    def _functions_(self) -> list[Any]:
        return list(map(self._options_().get, ("op", "apply", "compose")))

    def _derive_(self, root: Piece) -> Any:
        """Return a list like this one, of other values."""
        clone = type(self).__new__(type(self))
        clone._claim_()
        clone._rope_ = self._rope_
        clone._start_(self._rope_, self._identity_)
        clone._root_ = root
        clone._open_(0 if root is None else root.size)
        if type(self) is not FoldList:
            give_attributes(clone, attributes_of(self))
        return clone

    def _slice_(self, start: int, stop: int) -> list[Any]:
        rope = self._begin_(False)
        try:
            found: list[Any] = []
            if stop - start > 1 << 24:
                new_list(stop - start)
            if start < stop:
                rope.read(self._root_, start, stop, found)
            return found
        finally:
            self._end_(rope)

    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        """Return one value; or a slice, as a FoldList, in O(log n) unless it has a step."""
        if type(index) is not slice:
            return self._item_(self._locate_(as_position(index)))
        part = plain_slice(index)
        if part.step is not None and part.step != 1:
            items = self._items_(part)
            return self._derive_(piece_of(self._rope_, items, 1))
        rope = self._begin_(False)
        try:
            start, stop, _ = part.indices(self._size_)
            root = rope.cut(self._root_, start, stop)
        finally:
            self._end_(rope)
        return self._derive_(root)

    def _replace_(self, index: slice, new: Piece, deleting: bool) -> None:
        part = plain_slice(index)
        self._check_()
        places = range(self._size_)[part]
        if places.step == 1:
            self._splice_(places.start, max(places.start, places.stop), new)
        elif not deleting and len(places) != (0 if new is None else new.size):
            raise ValueError(f"an extended slice of size {len(places)} needs as many values")
        else:
            rope = self._begin_(True)
            try:
                root = self._root_
                for i in range(len(places)) if places.step < 0 else reversed(range(len(places))):
                    root = rope.splice(root, places[i], places[i] + 1, rope.cut(new, i, i + 1))
                folded(rope, root)
            finally:
                self._end_(rope)
            self._become_(root)

    def __setitem__(self, index: SupportsIndex | slice, value: Any) -> None:
        """Replace one value, or a slice by a FoldList or any iterable."""
        if type(index) is slice:
            self._replace_(index, self._piece_(value), False)
        else:
            new = one(value)
            place = self._locate_(as_position(index))
            self._splice_(place, place + 1, new)

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        """Remove one value, or a slice."""
        if type(index) is slice:
            self._replace_(index, None, True)  # type: ignore[arg-type]
        else:
            place = self._locate_(as_position(index))
            self._splice_(place, place + 1, None)  # type: ignore[arg-type]

    def insert(self, index: SupportsIndex, value: Any) -> None:
        """Put a value before an index, as a list does."""
        number = as_int(index)
        new = one(value)
        self._check_()
        place = max(number + self._size_, 0) if number < 0 else min(number, self._size_)
        self._splice_(place, place, new)

    def _extend_(self, new: Piece) -> None:
        self._check_()
        self._splice_(self._size_, self._size_, new)

    def append(self, value: Any) -> None:
        """Add a value at the end."""
        self._extend_(one(value))

    def extend(self, values: Iterable[Any]) -> None:
        """Add values at the end, all or none. For a FoldList that is O(log n)."""
        self._extend_(self._piece_(values))

    def pop(self, index: SupportsIndex = -1) -> Any:
        """Remove and return a value, by default the last. IndexError if there is none."""
        place = self._locate_(as_position(index))
        rope = self._begin_(True)
        try:
            found: list[Any] = []
            rope.read(self._root_, place, place + 1, found)
        finally:
            self._end_(rope)
        self._splice_(place, place + 1, None)  # type: ignore[arg-type]
        return found[0]

    def clear(self) -> None:
        """Remove every value."""
        self._check_()
        self._splice_(0, self._size_, None)  # type: ignore[arg-type]

    def index(
        self, value: Any, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first index of a value, as a list does. O(n)."""
        first = slice(start, stop).indices(len(self))[0]
        for offset, item in enumerate(FoldList.__getitem__(self, slice(start, stop))):
            if item is value or item == value:
                return first + offset
        raise ValueError(f"{value!r} is not in the list")

    def count(self, value: Any) -> int:
        """Return how many values equal `value`. O(n)."""
        total = 0
        for item in self:
            total += 1 if item is value or item == value else 0
        return total

    def remove(self, value: Any) -> None:
        """Remove the first value that equals `value`. O(n). ValueError if there is none."""
        version = self._version_
        place = FoldList.index(self, value)
        self._check_()
        if version != self._version_:
            raise RuntimeError("FoldList changed during iteration")
        self._splice_(place, place + 1, None)  # type: ignore[arg-type]

    def copy(self) -> Self:
        """Return a snapshot. O(1)."""
        self._check_()
        return self._derive_(self._root_)  # type: ignore[no-any-return]

    def __add__(self, other: Iterable[Any]) -> Self:
        clone = FoldList.copy(self)
        FoldList.extend(clone, other)
        return clone

    def __iadd__(self, other: Iterable[Any]) -> Self:
        FoldList.extend(self, other)
        return self

    def reverse(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> None:
        """Reverse a range. Amortised: each value is once folded from the other side."""
        begin = as_start(start)
        end = self._stop_(begin, stop)
        if begin < end:
            rope = self._begin_(True)
            try:
                root = folded(rope, rope.reverse(self._root_, begin, end))
            finally:
                self._end_(rope)
            self._become_(root)

    def assign(self, start: SupportsIndex, stop: SupportsIndex, value: Any) -> None:
        """Set every value of a range.

        >>> row = FoldList([1, 2, 3, 4], lambda a, b: a * b)
        >>> row.assign(1, 4, 5)
        >>> row.fold()
        125
        """
        begin = as_start(start)
        value = plain(value, -1)
        end = self._stop_(begin, stop)
        rope = self._begin_(True)
        try:
            new = rope.repeat(value, end - begin)
        finally:
            self._end_(rope)
        self._splice_(begin, end, new)

    def update(self, start: SupportsIndex, stop: SupportsIndex, change: Any) -> None:
        """Apply `change` to every value of a range. TypeError without `apply` and `compose`."""
        begin = as_start(start)
        change = plain(change, -1)
        end = self._stop_(begin, stop)
        if self._rope_.changes is None:
            raise TypeError("update needs a FoldList that was given apply and compose")
        if begin < end:
            rope = self._begin_(True)
            try:
                rope.translate_for(self._root_, change)
                root = rope.update(self._root_, begin, end, rope.tag_of(False, change))
                folded(rope, root)
            finally:
                self._end_(rope)
            self._become_(root)

    def fold(self, start: SupportsIndex | None = 0, stop: SupportsIndex | None = None) -> Any:
        """Combine a range, by default everything. If it is empty, `identity` or else ValueError."""
        begin = as_start(start)
        end = self._stop_(begin, stop)
        rope = self._begin_(False)
        try:
            return rope.folded(self._root_, begin, end) if begin < end else self._nothing_()
        finally:
            self._end_(rope)

    def _search_(self, origin: int, predicate: Callable[[Any], object], forward: bool) -> int:
        accepts = Search(self, predicate)
        self._check_range_(origin, origin)
        with accepts:
            if self._root_ is None:
                return 0
            skip = origin if forward else self._size_ - origin
            rope = self._rope_.borrow()
            try:
                count = rope.search(self._root_, skip, accepts, forward, [])
            finally:
                rope.end_borrow()
            return count if forward else self._size_ - count

    def max_right(self, start: SupportsIndex, predicate: Callable[[Any], object]) -> int:
        """Return the largest `stop` for which `predicate(fold(start, stop))` holds.

        Once false, the predicate must stay false as the range grows. It never sees an empty range.
        """
        return self._search_(as_position(start), predicate, True)

    def min_left(self, stop: SupportsIndex, predicate: Callable[[Any], object]) -> int:
        """Return the smallest `start` for which `predicate(fold(start, stop))` holds."""
        return self._search_(as_position(stop), predicate, False)


MutableSequence.register(FoldList)


def copies_of(model: FoldList, value: Any, count: SupportsIndex) -> FoldList:
    """Return a list like another of copies of a value, which are not yet folded."""
    length = checked_length(min(max(as_int(count), 0), 2**62 + 1))
    return model._derive_(piece_of(model._rope_, [plain(value, -1)], length))  # type: ignore[no-any-return]
