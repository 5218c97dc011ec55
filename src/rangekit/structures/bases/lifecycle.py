"""The life of a container, and the one protocol by which it is read and written.

    def __init__(self, values):          def add(self, index, amount):
        self._begin_init_()                  place = as_position(index)    # 1
        ...                                  with self._lock_():           # 2
        self._end_init_(size)                    place = self._locate_(place)
                                                 self._begin_()            # 3
                                                 self._tree_.add(place, amount)
                                                 self._commit_()           # 4

1. Convert the arguments first. That can run the user's code, which may change the container.
2. Read the contents only under the lock. It waits for other threads, and then refuses a container
   that is not READY: one that is NEW or BROKEN, or LOCKED by a call of this thread that has not
   returned. Private helpers expect the lock to be held. A call that takes the lock more than once
   is still atomic inside `with self._exclusive_():`.
3. Call `_begin_` before the engine writes anything, also work that a query had put off.
4. `_commit_` keeps the change. If the block raises before that, an `Engine` undoes what it can, and
   otherwise the container is BROKEN. So raise a refusal before `_begin_`, or after `_commit_`.

An engine that runs the user's code is an `Engine`, given to `_set_engine_`. Without one, a compiled
call can neither be interrupted nor fail halfway, and its lock is only a check.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING

if not COMPILED:
    from .constants import BROKEN, LOCKED, NEW, READY, WRITING

    if not BUNDLED:
        from .thread_lock import ThreadLock
    else:
        ThreadLock = object  # type: ignore[assignment, misc]
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from typing_extensions import Self

    from ...core.engine import Engine

IS_COMPILED = COMPILED


class Lifecycle(ThreadLock):
    """It has `_size_` values. `_version_` counts its changes.

    Private names are `_sunder_`, so that those of a user's subclass cannot collide with them.
    """

    __slots__ = ("__weakref__", "_engine_", "_searches_", "_size_", "_state_", "_version_")
    if TYPE_CHECKING:
        _engine_: Engine
        _size_: int
        _state_: int
        _version_: int

    if not COMPILED:

        def __new__(cls, *args: object, **kwargs: object) -> Self:
            self = ThreadLock.__new__(cls)
            self._size_ = self._version_ = 0
            self._state_ = NEW
            self._engine_ = None  # type: ignore[assignment]
            return self

        def _lock_(self) -> Lock:
            """For a `with`. The build turns that into `_acquire_`, `try` and `_release_`."""
            return Lock(self)

    def _begin_init_(self) -> None:
        """Begin `__init__`, which may run once."""
        if self._state_ != NEW:
            raise RuntimeError(f"this {type(self).__name__} is already initialised")
        self._state_ = BROKEN

    def _set_engine_(self, engine: Engine) -> None:
        """In `__init__`: take an engine that may run the user's code."""
        self._searches_ = 0
        self._engine_ = engine

    def _end_init_(self, size: int) -> None:
        """End `__init__`."""
        self._size_ = size
        self._state_ = READY

    def _require_init_(self) -> None:
        """Allow reading, without the lock, what `__init__` set and nothing changes."""
        if self._state_ < READY:
            self._refuse_()

    def _refuse_(self) -> None:
        reason = "is in use by a call that has not returned"
        if self._state_ == BROKEN:
            reason = "is unusable: its initialisation or an update did not finish"
        elif self._state_ == NEW:
            reason = "is not initialised"
        raise RuntimeError(f"this {type(self).__name__} {reason}")

    def _acquire_(self) -> None:
        if COMPILED and self._engine_ is None:
            if self._state_ != READY:
                self._refuse_()
            return
        if not BUNDLED:
            self._enter_()
        if self._state_ != READY:
            self._unlock_(self._state_)
            self._refuse_()
        self._state_ = LOCKED
        if self._engine_ is not None:
            try:
                self._engine_.on_call()
            except BaseException:
                self._unlock_(READY)
                raise

    def _begin_(self) -> None:
        """Begin to write."""
        if self._engine_ is not None and self._searches_:
            self._refuse_()
        if not COMPILED:
            self._state_ = WRITING

    def _commit_(self, changed: bool = True) -> None:
        """Keep what was written. `changed` is False if the values are the same as before."""
        if not COMPILED and not BUNDLED:
            assert self._state_ == WRITING or not changed, "_begin_ must come first"
        self._version_ += changed
        if self._engine_ is not None:
            self._size_ = self._engine_.size
            self._engine_.commit()
        if not COMPILED:
            self._state_ = LOCKED

    def _release_(self, raised: bool) -> None:
        if self._engine_ is not None:
            state = BROKEN
            try:
                self._engine_.on_return()
                self._size_ = self._engine_.size
                state = BROKEN if self._engine_.dirty else READY
            finally:
                self._unlock_(state)
        elif not COMPILED:
            self._unlock_(BROKEN if raised and self._state_ == WRITING else READY)

    def _unlock_(self, state: int) -> None:
        self._state_ = state
        if not BUNDLED:
            self._leave_()


if not COMPILED:

    class Lock:
        """Holds a container for the length of a `with`."""

        __slots__ = ("container",)

        def __init__(self, container: Lifecycle) -> None:
            self.container = container

        def __enter__(self) -> None:
            self.container._acquire_()

        def __exit__(self, kind: object, error: object, trace: object) -> None:
            self.container._release_(kind is not None)


class Search:
    """In place of `_lock_`, for a search. The engine calls the user's predicate through it.

    Around each call the container is READY, though still closed to other threads. So the predicate
    may read it, but while that counts in `_searches_` nothing may change it.
    """

    def __init__(self, container: Lifecycle, predicate: Callable[[Any], object]) -> None:
        if not callable(predicate):
            raise TypeError("predicate must be callable")
        self.container = container
        self.predicate = predicate
        self.locked = False

    def __enter__(self) -> Search:
        self.container._acquire_()
        self.locked = True
        return self

    def __call__(self, fold: Any) -> bool:
        container = self.container
        searches = container._searches_
        with container._exclusive_():
            try:
                container._searches_ = searches + 1
                self.__exit__()
                verdict = bool(self.predicate(fold))
                self.__enter__()
            finally:
                container._searches_ = searches
        return verdict

    def __exit__(self, *error: object) -> None:
        if self.locked:
            self.locked = False
            self.container._release_(False)
