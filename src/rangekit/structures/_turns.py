"""Lets threads take turns at an interpreted container, without ever waiting for good."""

from __future__ import annotations

import sys
from _thread import allocate_lock, get_ident

PATIENCE = 0.05  # seconds


class Turn:
    """A lock. `holder` has the thread that took it, in a new list each time."""

    __slots__ = ("holder", "lock")

    def __init__(self) -> None:
        self.lock = allocate_lock()
        self.holder = [0]

    def is_mine(self) -> bool:
        """Say whether this thread has the turn."""
        return self.holder[0] == get_ident()

    def take(self) -> bool:
        """Wait for the turn; say whether it came.

        Waiting stops if the holder stays outside the library. It may then be in the user's code,
        waiting for this thread; or it may be gone, as after a fork.
        """
        holder = self.holder
        if holder[0] != get_ident():
            while not self.lock.acquire(timeout=PATIENCE):
                frame = sys._current_frames().get(holder[0])
                home = frame.f_globals.get("__name__", "") if frame else ""
                if holder is self.holder and not home.startswith(("rangekit.", "numpy.")):
                    return False
                holder = self.holder
            self.holder = [get_ident()]
        return True

    def give_up(self) -> None:
        """End this thread's turn."""
        self.holder = [0]
        self.lock.release()
