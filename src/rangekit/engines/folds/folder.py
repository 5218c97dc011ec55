"""What every engine over `Cells` shares: how a call that raises is made to change nothing.

A user's function may raise at any step, and interpreted, so may a signal's handler. So an engine
that is about to change its values either logs how to undo that, or marks itself `torn`. Its caller
then calls `commit`; or, if something was raised, `rollback`, after which a torn engine is lost.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .cells import Cells
if TYPE_CHECKING:
    from .operation import Operation


class Folder:
    """`size` values in `cells`. `logged` counts the steps that `rollback` would undo."""

    def __init__(self, operation: Operation) -> None:
        self.cells = Cells(operation)
        self.size = self.logged = 0
        self.torn = False

    def commit(self) -> None:
        """Keep the changes of this call."""
        self.torn = False

    def rollback(self) -> None:
        """Undo what was logged."""
