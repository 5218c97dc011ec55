"""What an engine that runs the user's code promises: a call that raises changes nothing.

A user's function may raise at any step, and interpreted, so may a signal's handler. So an engine
that is about to change its values either logs how to undo that, or marks itself `dirty`. Its caller
then calls `commit`; or, if something was raised, `rollback`, after which a dirty engine is lost.
"""

from __future__ import annotations


class Engine:
    """It has `size` values. `rollback` would undo `logged` steps."""

    def __init__(self) -> None:
        self.size = self.logged = 0
        self.dirty = False

    def on_call(self) -> None:
        """Compiled: prepare for a call."""

    def commit(self) -> None:
        """Keep the changes of this call."""
        self.dirty = False

    def rollback(self) -> None:
        """Undo what was logged."""
