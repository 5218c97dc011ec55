"""What the containers over an `op` share: their cells, the identity, and a guard for user code.

Any step on the cells may run the user's code, and with it other threads. So each call marks the
container `BUSY` while it works, and other calls are refused. A predicate runs outside that mark,
counted in `_readers`: it may read the container, but nothing may change it.
"""

from __future__ import annotations

from ..core.constants import BUNDLED, BUSY, COMPILED, OBJECTS, READY, TYPE_CHECKING

if not COMPILED:
    from ..engines.folds.cells import Cells, plain
    from ._container import Container
if TYPE_CHECKING:
    from typing import Any


class Folding(Container):
    """A container of values that `op` combines. An `_identity` of `...` means none."""

    __slots__ = ("_cells", "_identity", "_readers")

    if not COMPILED and not BUNDLED:

        def _runs_user_code(self) -> bool:
            if self._state == BUSY:
                return self._cells.mode == OBJECTS
            return self._state == READY and self._readers > 0

    def _start(self, op: Any, identity: Any) -> None:
        self._claim()
        self._readers = 0
        self._cells = Cells(op)
        self._identity = plain(identity)

    def _enter(self, changing: bool) -> None:
        """Mark the container busy. The caller must restore `READY` in a `finally`."""
        if self._state != READY or (changing and self._readers):
            self._refuse()
        self._state = BUSY

    def _nothing(self) -> Any:
        """Return the fold of no values."""
        if self._identity is ...:
            raise ValueError("nothing to fold, and no identity was given")
        return self._identity

    def _options(self) -> dict[str, Any]:
        options = {"op": self._cells.op}
        if self._identity is not ...:
            options["identity"] = self._identity
        return options
