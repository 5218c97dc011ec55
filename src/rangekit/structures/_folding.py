"""What the containers over an `op` share: their engine, the identity, and a guard for user code.

Any step of the engine may run the user's code, and with it other threads. So each call marks the
container `BUSY` while it works, and other calls are refused. A predicate runs outside that mark,
listed in `_readers_`: it may read the container, but nothing may change it.
"""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.values import plain
    from ..engines.folds.operation import RESTORED
    from ._dense import Dense
    from ._guard import let_go
    from .constants import BROKEN, BUSY, HELD, READY
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from ..engines.folds.cells import Cells
    from ..engines.folds.folder import Folder


class Folding(Dense):
    """A container of values that `op` combines. An `_identity_` of `...` means none."""

    __slots__ = ("_engine_", "_identity_", "_readers_")

    def _start_(self, engine: Folder, identity: Any) -> None:
        """Go on with `__init__`."""
        self._engine_ = engine
        self._readers_: list[Judge] = []
        self._identity_ = plain(identity, -1)

    def _enter_(self, changing: bool) -> None:
        """Mark the container busy. The caller must call `_leave_` in a `finally`."""
        self._check_()
        if changing and self._readers_:
            self._refuse_()
        self._state_ = BUSY
        if COMPILED and (
            self._engine_.watching or self._engine_.cells.calls >= self._engine_.patience
        ):
            try:
                self._engine_.review(0, ..., ...)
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
        if self._engine_.logged and not self._engine_.torn:
            self._engine_.rollback()
        if self._engine_.torn:
            self._state_ = BROKEN
        else:
            self._state_ = READY if COMPILED else HELD

    def _batch_(self, values: Iterable[Any]) -> Cells:
        """Convert many values, before the container is checked."""
        if self._state_ < READY:
            self._refuse_()
        batch = self._engine_.cells.blank_twin(0, False)
        batch.load(values)
        return batch

    def _nothing_(self) -> Any:
        """Return the fold of no values."""
        if self._identity_ is ...:
            raise ValueError("nothing to fold, and no identity was given")
        return self._identity_

    def _options_(self) -> dict[str, Any]:
        options = {"op": self._engine_.cells.operation.given}
        if self._identity_ is not ...:
            options["identity"] = self._identity_
        if self._engine_.cells.operation.native is not None:
            options["native"] = self._engine_.cells.operation.native
        return options

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        if options.get("native") is True:
            options = {**options, "native": RESTORED}
        Dense._restore_(self, values, options)

    @property
    def native(self) -> bool:
        """Whether the container now runs without calling Python functions."""
        self._enter_(False)
        try:
            return self._engine_.is_native()
        finally:
            self._leave_()


class Judge:
    """Calls a predicate for an engine, outside the container's mark. Use it in a `with`."""

    def __init__(self, container: Folding, predicate: Callable[[Any], object]) -> None:
        if not callable(predicate):
            raise TypeError("predicate must be callable")
        self.container = container
        self.predicate = predicate
        self.inside = False

    def __enter__(self) -> Judge:
        self.container._enter_(False)
        self.inside = True
        return self

    def __call__(self, fold: Any) -> bool:
        container = self.container
        container._readers_.append(self)
        try:
            self.__exit__()
            if not COMPILED:
                let_go(container, True)
            verdict = bool(self.predicate(fold))
            self.__enter__()
        finally:
            container._readers_.remove(self)
        return verdict

    def __exit__(self, *error: object) -> None:
        if self.inside:
            self.inside = False
            self.container._leave_()
