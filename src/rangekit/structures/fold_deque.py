"""`FoldDeque`: a deque that knows the fold of its values, over `engines/folds/two_stacks`."""

from __future__ import annotations

from ..core.flags import ARRAYS, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.batches import newest
    from ..core.machine import HIGHEST, as_int, as_position
    from ..core.values import plain
    from ..engines.folds.operation import Operation
    from ..engines.folds.two_stacks import TwoStacks
    from .bases.with_op import WithOp
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, SupportsIndex


class FoldDeque(WithOp):
    """FoldDeque(values, op, *, maxlen=None, identity=..., native=None)\n--\n
    A stack, queue or sliding window with the fold of its values under an associative `op`.

    Each call costs amortised O(1) uses of `op` per value added. With `maxlen`, adding at one end
    of a full deque drops from the other. `identity` is the fold of an empty deque.

    >>> window = FoldDeque([4, 1, 7], min, maxlen=3)
    >>> window.append(5)
    >>> window.append(6)
    >>> window.tolist(), window.fold()
    ([7, 5, 6], 5)
    """

    __slots__ = ("_stacks_",)

    def __init__(
        self,
        values: Iterable[Any],
        op: Callable[[Any, Any], Any],
        *,
        maxlen: SupportsIndex | None = None,
        identity: Any = ...,
        native: bool | None = None,
    ) -> None:
        self._begin_init_()
        stacks = self._stacks_ = TwoStacks(Operation(op, "op", native))
        self._start_(stacks, identity)
        most = HIGHEST if maxlen is None else min(as_int(maxlen), HIGHEST)
        if most < 0:
            raise ValueError("maxlen must not be negative")
        stacks.start(most)
        batch = stacks.cells.empty_like(0, False)
        batch.load(newest(values, most))
        stacks.push_all(batch, False)
        stacks.commit()
        self._end_init_(stacks.size)

    def _export_(self, start: int, stop: int, as_array: bool) -> Any:
        values = self._stacks_.read(start, stop)
        return values.export(0, stop - start, as_array and values.holds_numbers())

    def _item_(self, index: int) -> Any:
        return self._stacks_.get(index)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        return self._export_(start, stop, False)  # type: ignore[no-any-return]

    if ARRAYS:

        def _array_(self) -> Any:
            return self._export_(0, self._size_, True)

    def _options_(self) -> dict[str, Any]:
        options = WithOp._options_(self)
        if self._stacks_.most != HIGHEST:
            options["maxlen"] = self._stacks_.most
        return options

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        if len(values) > options.get("maxlen", HIGHEST):
            raise ValueError("the pickle holds more values than its maxlen")
        WithOp._restore_(self, values, options)

    def _push_(self, value: Any, left: bool) -> None:
        value = plain(value, -1)
        with self._lock_():
            self._begin_()
            self._stacks_.push(value, left)
            self._commit_()

    def _extend_(self, values: Iterable[Any], left: bool) -> None:
        self._require_init_()
        batch = self._batch_(newest(values, self._stacks_.most))
        with self._lock_():
            self._begin_()
            if batch.capacity and self._stacks_.most:
                self._stacks_.push_all(batch, left)
                self._commit_()

    def _pop_(self, left: bool) -> Any:
        with self._lock_():
            self._begin_()
            if not self._size_:
                raise IndexError("pop from an empty FoldDeque")
            value = self._stacks_.get(0 if left else self._size_ - 1)
            self._stacks_.drop(1, left)
            self._commit_()
            return value

    def _drop_(self, count: SupportsIndex, left: bool) -> None:
        number = as_int(count)
        if number < 0:
            raise ValueError("count must not be negative")
        many = as_position(number)
        with self._lock_():
            self._begin_()
            if many > self._size_:
                raise IndexError(f"cannot remove {many} from a FoldDeque of length {self._size_}")
            if many:
                self._stacks_.drop(many, left)
                self._commit_()

    @property
    def maxlen(self) -> int | None:
        """The most values that the deque keeps, or None."""
        with self._lock_():
            return None if self._stacks_.most == HIGHEST else self._stacks_.most

    def append(self, value: Any) -> None:
        """Add a value at the right end. O(1), amortised."""
        self._push_(value, False)

    def appendleft(self, value: Any) -> None:
        """Add a value at the left end. O(1), amortised."""
        self._push_(value, True)

    def extend(self, values: Iterable[Any]) -> None:
        """Append each value, all or none. O(1) each, amortised."""
        self._extend_(values, False)

    def extendleft(self, values: Iterable[Any]) -> None:
        """Add each value at the left end, which reverses them, all or none.

        O(1) each, amortised.

        >>> from operator import add
        >>> letters = FoldDeque("c", add)
        >>> letters.extendleft("ba")
        >>> letters.fold()
        'abc'
        """
        self._extend_(values, True)

    def pop(self) -> Any:
        """Remove and return the rightmost value. IndexError if there is none. O(1), amortised."""
        return self._pop_(False)

    def popleft(self) -> Any:
        """Remove and return the leftmost value. IndexError if there is none. O(1), amortised."""
        return self._pop_(True)

    def drop(self, count: SupportsIndex) -> None:
        """Remove `count` values from the right. IndexError if there are too few.

        O(1) each, amortised.

        >>> from math import gcd
        >>> stack = FoldDeque([12, 18, 5], gcd)
        >>> stack.drop(1)
        >>> stack.fold()
        6
        """
        self._drop_(count, False)

    def dropleft(self, count: SupportsIndex) -> None:
        """Remove `count` values from the left. IndexError if there are too few.

        O(1) each, amortised.
        """
        self._drop_(count, True)

    def clear(self) -> None:
        """Remove every value. O(n)."""
        with self._lock_():
            self._begin_()
            self._stacks_.clear()
            self._commit_()

    def fold(self) -> Any:
        """Combine the values from left to right. If empty, `identity` or else ValueError.

        O(1), amortised.
        """
        with self._lock_():
            return self._stacks_.fold() if self._size_ else self._nothing_()
