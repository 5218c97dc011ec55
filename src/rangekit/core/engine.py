"""What an engine that runs the user's code promises: a call that raises changes nothing.

A user's function may raise at any step, and interpreted, so may a signal's handler. So an engine
that is about to change its values either logs how to undo that, or marks itself `dirty`. Its caller
then calls `commit`. Without that the log is rolled back, and a dirty engine is lost.
"""

from __future__ import annotations


class Engine:
    """It has `size` values. `rollback` would undo `logged` steps."""

    def __init__(self) -> None:
        self.size = self.logged = 0
        self.dirty = False

    def on_call(self) -> None:
        """Prepare for a call of the container."""

    def on_return(self) -> None:
        """End that call, and undo what it did not commit."""
        if self.logged and not self.dirty:
            self.rollback()

    def commit(self) -> None:
        """Keep the changes of this call."""
        self.dirty = False

    def rollback(self) -> None:
        """Undo what was logged."""
