"""What every container shares: its life cycle, index and range checks, iteration and pickling.

Converting an argument can run the user's code, which may change the container. So every method
converts its arguments first, checks the container next, and only then reads its contents.

A public class's docstring starts with its signature and `--`, where `inspect` looks for the
signature of a compiled class.
"""

from __future__ import annotations

from ..core.arrays import is_array
from ..core.constants import BROKEN, BUNDLED, BUSY, COMPILED, NEW, READY, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import as_position, gather, same_length
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from typing_extensions import Self

IS_COMPILED = COMPILED
PICKLE_FORMAT = 1


class Container:
    """A sequence of `_size` values. `_version` counts its changes."""

    __slots__ = ("__weakref__", "_lock", "_size", "_state", "_version")
    if TYPE_CHECKING:
        _lock: Any
        _size: int
        _state: int
        _version: int

    if not COMPILED:

        def __new__(cls, *args: Any, **kwargs: Any) -> Self:
            self = object.__new__(cls)
            self._size = self._version = 0
            self._state = NEW
            if not BUNDLED:
                from _thread import RLock

                self._lock = RLock()
            return self

        if not BUNDLED:

            def __init_subclass__(cls, **kwargs: Any) -> None:
                from ._locking import make_atomic

                super().__init_subclass__(**kwargs)
                make_atomic(cls)

            def _runs_user_code(self) -> bool:
                return False

    @classmethod
    def __class_getitem__(cls, item: Any) -> Any:
        from types import GenericAlias

        return GenericAlias(cls, item)

    def _claim(self) -> None:
        """Begin `__init__`, which may run once."""
        if self._state != NEW:
            raise RuntimeError(f"this {type(self).__name__} is already initialised")
        self._state = BROKEN

    def _open(self, size: int) -> None:
        """End `__init__`."""
        self._size = size
        self._state = READY

    def _refuse(self) -> None:
        reason = "is not initialised"
        if self._state == BROKEN:
            reason = "is unusable: its initialisation or an update did not finish"
        elif self._state != NEW:
            reason = "is in use by a call that has not returned"
        raise RuntimeError(f"this {type(self).__name__} {reason}")

    def _check(self) -> None:
        if self._state != READY:
            self._refuse()

    def _locate(self, index: int) -> int:
        """Check the container and an index, which may count from the end."""
        self._check()
        if not -self._size <= index < self._size:
            raise IndexError(f"index {index} is out of range for length {self._size}")
        return index + self._size if index < 0 else index

    def _check_range(self, start: int, stop: int) -> None:
        self._check()
        if not 0 <= start <= stop <= self._size:
            raise IndexError(f"range {start}..{stop} must have 0 <= start <= stop <= {self._size}")

    def _stop(self, start: int, stop: Any) -> int:
        """Convert the end of a range, where None is the length, and check the range."""
        end = self._size if stop is None else as_position(stop)
        self._check_range(start, end)
        return end

    def _item(self, index: int) -> Any:
        raise NotImplementedError

    def _slice(self, start: int, stop: int) -> list[Any]:
        items = []
        for i in range(start, stop):
            items.append(self._item(i))
        return items

    def _options(self) -> dict[str, Any]:
        """Return the constructor's other arguments. Their names are part of the pickle format."""
        return {}

    def __len__(self) -> int:
        if self._state != BUSY:
            self._check()
        return self._size

    def __getitem__(self, index: Any) -> Any:
        """Return one value; a negative index counts from the end."""
        return self._item(self._locate(as_position(index)))

    def __iter__(self) -> Iterator[Any]:
        """Yield the values in order. A change in between raises RuntimeError."""
        self._check()
        return self._walk(self._version, False)

    def __reversed__(self) -> Iterator[Any]:
        """Yield the values from last to first. A change in between raises RuntimeError."""
        self._check()
        return self._walk(self._version, True)

    def _walk(self, version: int, backward: bool) -> Iterator[Any]:
        done = 0
        while True:
            items = self._page(version, done, backward)
            if not items:
                return
            for item in items:
                yield item
                done += 1
                if self._version != version:
                    break

    def _page(self, version: int, done: Any, backward: bool) -> list[Any]:
        """Return the next few values of an iteration that has yielded `done`."""
        start = as_position(done)
        self._check_range(0, 0 if self._version != version else start)
        if self._version != version:
            raise RuntimeError(f"{type(self).__name__} changed during iteration")
        stop = start + min(256, start + 16, self._size - start)
        if backward:
            return self._slice(self._size - stop, self._size - start)[::-1]
        return self._slice(start, stop)

    def tolist(self) -> list[Any]:
        """Return the values as a new list. O(n)."""
        self._check()
        return self._slice(0, self._size)

    def copy(self) -> Self:
        """Return an independent container with the same values, which are not copied. O(n)."""
        twin = type(self).__new__(type(self))
        twin.__setstate__(self.__getstate__())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        self._check()
        values = self._slice(0, self._size)
        return PICKLE_FORMAT, values, self._options(), dict(getattr(self, "__dict__", ()))

    def __setstate__(self, state: Any) -> None:
        if type(state) is not tuple or list(map(type, state)) != [int, list, dict, dict]:
            raise ValueError(f"this is not a pickled {type(self).__name__}")
        number, values, options, attributes = state
        if number != PICKLE_FORMAT:
            raise ValueError(f"unknown pickle format {number}: it may need a newer rangekit")
        maxlen = options.get("maxlen")
        if maxlen is not None and len(values) > maxlen:
            raise ValueError("the pickle holds more values than its maxlen")
        if attributes and not hasattr(self, "__dict__"):
            raise ValueError("the pickle holds attributes that only a subclass can have")
        for cls in type(self).__mro__:  # a subclass may take other arguments
            if cls.__module__.partition(".")[0] == "rangekit":
                cls.__init__(self, values, **options)  # type: ignore[misc]
                break
        if attributes:
            self.__dict__.update(attributes)

    def __reduce__(self) -> tuple[Any, ...]:
        from copyreg import __newobj__  # type: ignore[attr-defined]

        return __newobj__, (type(self),), self.__getstate__()

    def __repr__(self) -> str:
        if self._state != READY:
            return f"<{type(self).__name__}, not usable now>"
        size = self._size
        head = self._slice(0, min(size, 6))
        from reprlib import repr as brief

        parts = ["[" + ", ".join(list(map(brief, head)) + ["..."] * (size > 6)) + "]"]
        for name, value in self._options().items():
            parts.append(name + "=" + (getattr(value, "__name__", None) or brief(value)))
        if size > 6:
            parts.append(f"len={size}")
        return type(self).__name__ + "(" + ", ".join(parts) + ")"


class Ranges:
    """The `starts` and `stops` of a batch call."""

    def __init__(self, starts: Any, stops: Any) -> None:
        self.as_array = is_array(starts) or is_array(stops)
        self.starts = gather(starts)
        self.stops = gather(stops)
        self.size = self.starts.size
        same_length(self.size, self.stops.size)

    def check(self, container: Container) -> None:
        """Check the container and every range, after which the ends can be read as words."""
        container._check()
        for i in range(self.size):
            container._check_range(self.starts.position(i), self.stops.position(i))
