"""What the containers over an `op` share: the identity, the options, and calling a predicate."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.values import plain
    from ..engines.folds.operation import RESTORED
    from ._dense import Dense
    from ._guard import let_go
    from .constants import READY
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from ..engines.folds.cells import Cells
    from ..engines.folds.fold_engine import FoldEngine
    from ._container import Container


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
        self._drive_(engine)
        self._folds_ = engine
        self._identity_ = plain(identity, -1)

    def _batch_(self, values: Iterable[Any]) -> Cells:
        """Convert many values, before the container is checked."""
        if self._state_ < READY:
            self._refuse_()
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
        self._enter_(False)
        try:
            return self._folds_.is_native()
        finally:
            self._leave_()


class Search:
    """Calls a predicate for an engine, outside the container's mark. Use it in a `with`.

    The predicate may read the container, but while it is listed in `_readers_` nothing may
    change it.
    """

    def __init__(self, container: Container, predicate: Callable[[Any], object]) -> None:
        if not callable(predicate):
            raise TypeError("predicate must be callable")
        self.container = container
        self.predicate = predicate
        self.inside = False

    def __enter__(self) -> Search:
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
