"""Makes threads wait for each other at an interpreted container, but never for good."""

from __future__ import annotations

import sys
from _thread import allocate_lock, get_ident

TIMEOUT = 0.05  # seconds


class ThreadLock:
    """`owner` has the thread that acquired it, in a new list each time."""

    __slots__ = ("lock", "owner")

    def __init__(self) -> None:
        self.lock = allocate_lock()
        self.owner = [0]

    def acquire(self) -> bool:
        """Wait for the lock; say whether it came. It does not if this thread has it already.

        Waiting stops if the owner stays outside the library. It may then be in the user's code,
        waiting for this thread; or it may be gone, as after a fork.
        """
        owner = self.owner
        if owner[0] == get_ident():
            return False
        while not self.lock.acquire(timeout=TIMEOUT):
            frame = sys._current_frames().get(owner[0])
            module = frame.f_globals.get("__name__", "") if frame else ""
            if owner is self.owner and not module.startswith(("rangekit.", "numpy.")):
                return False
            owner = self.owner
        self.owner = [get_ident()]
        return True

    def unlock(self) -> None:
        """Let the next thread in."""
        self.owner = [0]
        self.lock.release()
