"""Making threads take turns at a container. A bundle has none of this."""

from __future__ import annotations

import os
from _thread import RLock, allocate_lock
from time import sleep

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import check_signals, thread_id
if TYPE_CHECKING:
    from _thread import LockType

    from typing_extensions import Self

PAUSE = 1e-5  # seconds, for a waiting thread to wake up
TIMEOUT = 0.05  # seconds, after which a waiting thread looks for a fork or for Ctrl-C
FORKS = 0  # between the first process and this one


def count_fork() -> None:
    """In a new child process: note that the parent's other threads are gone."""
    global FORKS
    FORKS += 1


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=count_fork)


class ThreadLock:
    """A reentrant lock, which was last taken after `_forks_` forks.

    Interpreted, it is `_mutex_`. Compiled, the interpreter's own lock guards `_owner_` and
    `_depth_`, and a `_mutex_` is made only when a second thread first has to wait.
    """

    __slots__ = ("_awaited_", "_forks_", "_mutex_")
    if TYPE_CHECKING:
        _awaited_: bool
        _depth_: int
        _forks_: int
        _mutex_: LockType | RLock
        _owner_: int

    if not COMPILED:

        def __new__(cls, *args: object, **kwargs: object) -> Self:
            self = object.__new__(cls)
            self._mutex_ = RLock()
            self._awaited_ = False
            self._forks_ = FORKS
            return self

        def _exclusive_(self) -> Exclusive:
            """For a `with` that keeps other threads out, while this one may make any calls."""
            return Exclusive(self)

    def _enter_(self) -> None:
        """Take the lock, after any other thread has left it."""
        if not COMPILED:
            self._wait_()
        else:
            if self._owner_ != thread_id():
                if self._owner_ or self._mutex_ is not None:
                    self._wait_()
                self._owner_ = thread_id()  # type: ignore[misc]
            self._depth_ += 1  # type: ignore[misc]
        self._forks_ = FORKS

    def _leave_(self) -> None:
        """Undo one `_enter_`."""
        if not COMPILED:
            self._mutex_.release()
        else:
            self._depth_ -= 1  # type: ignore[misc]
            if not self._depth_:
                self._owner_ = 0  # type: ignore[misc]
                if self._mutex_ is not None:
                    self._mutex_.release()

    def _wait_(self) -> None:
        """Acquire the mutex."""
        if COMPILED and self._mutex_ is None:
            mutex = allocate_lock()  # this can start a collection, and so let other threads run
            if self._mutex_ is None:
                if self._owner_:
                    mutex.acquire()  # on behalf of the owner, who will release it
                self._mutex_ = mutex
        if self._awaited_:  # or a thread in a loop would always be back before the other woke
            sleep(PAUSE)
        if self._mutex_.acquire(blocking=False):
            return
        try:
            self._awaited_ = True
            while not self._mutex_.acquire(timeout=TIMEOUT):
                if self._forks_ != FORKS:
                    name = type(self).__name__
                    raise RuntimeError(f"this {name} was in use by another thread at a fork")
                check_signals()
                self._awaited_ = True
        finally:
            self._awaited_ = False


if not COMPILED:

    class Exclusive:
        """Holds a `ThreadLock` for the length of a `with`."""

        __slots__ = ("lock",)

        def __init__(self, lock: ThreadLock) -> None:
            self.lock = lock

        def __enter__(self) -> None:
            self.lock._enter_()

        def __exit__(self, *error: object) -> None:
            self.lock._leave_()
