"""What every container shares: its life cycle, iteration and pickling.

Converting an argument can run the user's code, which may change the container. So every method
converts its arguments first, calls `_check_` next, and only then reads its contents. Before it
writes it calls `_change_`, or `_tear_` if the values stay the same. If its engine may run
the user's code, and with it other threads, it works between `_enter_` and `_leave_` instead.

Private names are `_sunder_`, so that a subclass's own cannot collide with them. A public class's
docstring starts with its signature and `--`, where `inspect` looks for that of a compiled class.
"""

from __future__ import annotations

from ..core.flags import BUNDLED, COMPILED, TYPE_CHECKING

if not COMPILED:
    from ._guard import guard_methods, guarded
    from .constants import BROKEN, BUSY, HELD, NEW, READY, TORN

    if not BUNDLED:
        from ._turns import Turn
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Self

    from ..core.engine import Engine

IS_COMPILED = COMPILED
PICKLE_FORMAT = 1
BEING_SHOWN: set[tuple[int, int]] = set()


class Container:
    """It has `_size_` values. `_version_` counts its changes."""

    __slots__ = ("__weakref__", "_engine_", "_readers_", "_size_", "_state_", "_turn_", "_version_")
    if TYPE_CHECKING:
        _size_: int
        _state_: int
        _turn_: Turn
        _version_: int

    if not COMPILED:

        def __new__(cls, *args: object, **kwargs: object) -> Self:
            self = object.__new__(cls)
            self._size_ = self._version_ = 0
            self._state_ = NEW
            if not BUNDLED:
                self._turn_ = Turn()
            return self

        def __init_subclass__(cls, **kwargs: object) -> None:
            super().__init_subclass__(**kwargs)
            guard_methods(cls)

    @classmethod
    def __class_getitem__(cls, item: object) -> object:
        from types import GenericAlias

        return GenericAlias(cls, item)

    def _claim_(self) -> None:
        """Begin `__init__`, which may run once."""
        if self._state_ != NEW:
            raise RuntimeError(f"this {type(self).__name__} is already initialised")
        self._state_ = BROKEN

    def _open_(self, size: int) -> None:
        """End `__init__`."""
        self._size_ = size
        self._state_ = READY

    def _refuse_(self) -> None:
        reason = "is in use by a call that has not returned"
        if self._state_ == BROKEN:
            reason = "is unusable: its initialisation or an update did not finish"
        elif self._state_ == NEW:
            reason = "is not initialised"
        raise RuntimeError(f"this {type(self).__name__} {reason}")

    def _check_(self) -> None:
        """Refuse a container that cannot be used. Interpreted, hold it until the call ends."""
        if not COMPILED and not BUNDLED and not self._turn_.take():
            self._refuse_()
        if self._state_ == READY:
            if not COMPILED:
                self._state_ = HELD
        elif COMPILED or self._state_ != HELD:
            self._refuse_()

    def _tear_(self) -> None:
        """Begin to write: interpreted, an exception from here on breaks the container."""
        if not COMPILED:
            self._state_ = TORN

    def _mend_(self) -> None:
        """End what `_tear_` began, before the call itself ends."""
        if not COMPILED:
            self._state_ = HELD

    def _change_(self) -> None:
        """Begin to change the values."""
        self._tear_()
        self._version_ += 1

    def _drive_(self, engine: Engine) -> None:
        """In `__init__`: take an engine that may run the user's code."""
        self._engine_ = engine
        self._readers_: list[object] = []

    def _enter_(self, changing: bool) -> None:
        """Check the container and mark it busy. The caller must call `_leave_` in a `finally`."""
        self._check_()
        if changing and self._readers_:
            self._refuse_()
        self._state_ = BUSY
        if COMPILED:
            try:
                self._engine_.on_call()
            except BaseException:
                self._state_ = READY
                raise

    def _commit_(self) -> None:
        """Keep the engine's change of the values."""
        self._version_ += 1
        self._size_ = self._engine_.size
        self._engine_.commit()

    def _leave_(self) -> None:
        """Undo a change that was not committed, and end the mark."""
        if self._engine_.logged and not self._engine_.dirty:
            self._engine_.rollback()
            self._size_ = self._engine_.size
        if self._engine_.dirty:
            self._state_ = BROKEN
        else:
            self._state_ = READY if COMPILED else HELD

    def _invalidates_(self, version: int) -> bool:
        """Say whether the changes since a version end the iterators from that time."""
        return True

    def _part_(self, part: int, start: int, stop: int) -> list[Any]:
        """Do `_slice_` for one of several things that can be iterated over."""
        return self._slice_(start, stop)

    def _slice_(self, start: int, stop: int) -> list[Any]:
        """Return what iteration yields between two places, which are checked."""
        raise NotImplementedError

    def _values_(self) -> list[Any]:
        """Return the logical values, for a pickle."""
        return self._slice_(0, self._size_)

    def _options_(self) -> dict[str, Any]:
        """Return the constructor's other arguments. Their names are part of the pickle format."""
        return {}

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        """Initialise from a pickle."""
        own_class(self).__init__(self, values, **options)

    def __len__(self) -> int:
        if self._state_ < READY:
            self._refuse_()
        return self._size_

    def __repr__(self) -> str:
        if self._state_ < READY:
            return f"<{type(self).__name__}, not usable now>"
        return f"<{type(self).__name__} of length {self._size_}>"

    def copy(self) -> Self:
        """Return an independent container with the same values, which are not copied."""
        clone = type(self).__new__(type(self))
        clone.__setstate__(self.__getstate__())
        return clone

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        attributes = attributes_of(self)
        self._check_()
        return PICKLE_FORMAT, self._values_(), self._options_(), attributes

    def __setstate__(self, state: Any) -> None:
        if type(state) is not tuple or list(map(type, state)) != [int, list, dict, dict]:
            raise ValueError(f"this is not a pickled {type(self).__name__}")
        number, values, options, attributes = state
        if number != PICKLE_FORMAT:
            raise ValueError(f"unknown pickle format {number}: it may need a newer rangekit")
        if not hasattr(self, "__dict__") and not added_slots(self).issuperset(attributes):
            raise ValueError("the pickle holds attributes that only a subclass can have")
        self._restore_(values, options)
        give_attributes(self, attributes)

    def __reduce__(self) -> tuple[Any, ...]:
        from copyreg import __newobj__  # type: ignore[attr-defined]

        return __newobj__, (type(self),), self.__getstate__()


def own_class(container: Container) -> Any:
    """Return the class of ours that a container is, or derives from."""
    for cls in type(container).__mro__:
        if cls.__module__.partition(".")[0] == "rangekit":
            return cls


def added_slots(container: Container) -> set[str]:
    """Return the names in a subclass's `__slots__`."""
    if type(container) is own_class(container):
        return set()
    from copyreg import _slotnames  # type: ignore[attr-defined]

    return set(_slotnames(type(container))).difference(_slotnames(own_class(container)))


def attributes_of(container: Container) -> dict[str, Any]:
    """Return what a subclass has stored in a container."""
    attributes = dict(getattr(container, "__dict__", ()))
    for name in sorted(added_slots(container)):
        if hasattr(container, name):
            attributes[name] = getattr(container, name)
    return attributes


def give_attributes(container: Container, attributes: dict[str, Any]) -> None:
    """Undo `attributes_of`."""
    slots = added_slots(container)
    for name, value in attributes.items():
        if name in slots:
            getattr(type(container), name).__set__(container, value)
        else:
            container.__dict__[name] = value


def full_repr(container: Container, kind: type) -> str:
    """Return a `repr` that shows every value, as a list or a dict does, and `...` for itself."""
    from _thread import get_ident

    name = type(container).__name__
    visit = id(container), get_ident()
    if visit in BEING_SHOWN:
        return "..."
    try:
        _, values, options, _ = Container.__getstate__(container)
    except RuntimeError:
        return f"<{name}, not usable now>"
    BEING_SHOWN.add(visit)
    try:
        parts = []
        for value in values:
            parts.append(f"{value[0]!r}: {value[1]!r}" if kind is dict else repr(value))
        parts = [("{%s}" if kind is dict else "[%s]") % ", ".join(parts)]
        for option, value in options.items():
            parts.append(f"{option}={value!r}")
        return name + "(" + ", ".join(parts) + ")"
    finally:
        BEING_SHOWN.discard(visit)


def read_page(container: Container, iterator: PageIterator, start: int, stop: int) -> list[Any]:
    """Return some values for an iterator, unless a change has made it invalid."""
    container._check_()
    if container._version_ != iterator.version and container._invalidates_(iterator.version):
        raise RuntimeError(f"{type(container).__name__} changed during iteration")
    iterator.version = container._version_
    return container._part_(iterator.part, start, stop)


class PageIterator:
    """An iterator over the places `start..stop` of a container. It reads a page at a time."""

    __slots__ = ("at", "backward", "container", "page", "part", "start", "stop", "version")

    def begin(self, container: Container, start: int, stop: int, backward: bool) -> PageIterator:
        """Start, on a container that has been checked."""
        self.container = container
        self.version = container._version_
        self.start = start
        self.stop = max(start, stop)
        self.backward = backward
        self.page: list[Any] = []
        self.at = self.part = 0
        return self

    def read_more(self) -> None:
        """Read more values: twice as many as last time, or a few again after a change."""
        unread = len(self.page) - self.at
        first = self.start if self.backward else self.start - unread
        last = self.stop + unread if self.backward else self.stop
        count = min(16 if unread else 2 * len(self.page) + 16, 1024, last - first)
        start = last - count if self.backward else first
        if COMPILED:
            page = read_page(self.container, self, start, start + count)
        else:
            page = guarded_read_page(self.container, self, start, start + count)
        if self.backward:
            page.reverse()
            self.stop = start
        else:
            self.start = start + count
        self.page = page
        self.at = 0

    def __iter__(self) -> PageIterator:
        return self

    def __next__(self) -> Any:
        if self.container is None:
            raise StopIteration
        if self.at >= len(self.page) or self.container._version_ != self.version:
            self.read_more()
            if not self.page:
                self.container = None  # type: ignore[assignment]
                raise StopIteration
        self.at += 1
        return self.page[self.at - 1]


if not COMPILED:
    guarded_read_page = guarded(read_page)
