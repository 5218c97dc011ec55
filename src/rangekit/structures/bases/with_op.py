"""What the containers over an `op` share: the identity and the options."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.values import plain
    from ...engines.folds.operation import RESTORED
    from .dense import Dense
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ...engines.folds.cells import Cells
    from ...engines.folds.fold_engine import FoldEngine


def empty_fold(identity: Any) -> Any:
    """Return the fold of no values."""
    if identity is ...:
        raise ValueError("nothing to fold, and no identity was given")
    return identity


def fold_options(engine: FoldEngine, identity: Any) -> dict[str, Any]:
    """Return the constructor's arguments that every such container has."""
    options = {"op": engine.cells.operation.given}
    if identity is not ...:
        options["identity"] = identity
    if engine.cells.operation.native is not None:
        options["native"] = engine.cells.operation.native
    if engine.changes is not None:
        options["apply"] = engine.changes.action.given
        options["compose"] = engine.changes.cells.operation.given
    return options


def restorable(options: dict[str, Any]) -> dict[str, Any]:
    """Return a pickle's options, such that it opens even if it cannot be translated."""
    return {**options, "native": RESTORED} if options.get("native") is True else options


class WithOp(Dense):
    """A container of values that `op` combines. An `_identity_` of `...` means none."""

    __slots__ = ("_folds_", "_identity_")

    def _start_(self, engine: FoldEngine, identity: Any) -> None:
        """Go on with `__init__`."""
        self._set_engine_(engine)
        self._folds_ = engine
        self._identity_ = plain(identity, -1)

    def _batch_(self, values: Iterable[Any]) -> Cells:
        """Convert many values, before the container is checked."""
        self._require_init_()
        cells = self._folds_.cells  # held, since a finalizer may replace them meanwhile
        batch = cells.empty_like(0, False)
        batch.load(values)
        return batch

    def _nothing_(self) -> Any:
        return empty_fold(self._identity_)

    def _options_(self) -> dict[str, Any]:
        return fold_options(self._folds_, self._identity_)

    def _restore_(self, values: list[Any], options: dict[str, Any]) -> None:
        Dense._restore_(self, values, restorable(options))

    @property
    def native(self) -> bool:
        """Whether the container now runs without calling Python functions."""
        with self._lock_():
            return self._folds_.is_native()
