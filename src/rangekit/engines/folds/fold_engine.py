"""What every engine over `Cells` shares: going native.

Compiled, each call starts with `on_call`. That drops a translation whose function now reads other
globals, and makes one once the calls in Python would have paid for it. All containers of one
function count their calls together, and share its translation.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if COMPILED:
    from ..translate.routine import Untranslatable
else:
    from ...core.engine import Engine
    from .cells import Cells
    from .constants import NO_KERNEL, WORTHWHILE
if TYPE_CHECKING:
    from typing import Any

    from ...core.machine import HIGHEST
    from ..translate.constants import UNION
    from ..translate.layout import ONE_INTEGER, Layout, layout_of
    from ..translate.usage import signature_of
    from .changes import Changes
    from .operation import Operation
    from .storage import UNUSED


def translator() -> Any:
    """Import the translator, which takes longer than many programs run."""
    if COMPILED:
        from ..translate import tracing

        return tracing


def translated(operation: Operation, first: Layout, second: Layout, sized: bool) -> Any:
    """Return the routine of an operation on two layouts, or raise Untranslatable."""
    usage = operation.usage()
    key = signature_of(first), signature_of(second), sized
    routine = usage.share(key, None)
    if routine is not None and routine.first is first and routine.second is second:
        if routine.is_current():
            return routine
    if key in usage.refused and not operation.native:
        raise Untranslatable
    try:
        routine = translator().translate(operation.meaning, operation.name, first, second, sized)
    except Untranslatable:
        if key not in usage.refused and len(usage.refused) < 16:
            usage.refused.append(key)
        raise
    if first.kind != UNION and second.kind != UNION:  # a union grows, and so does its routine
        routine.shared = True
        usage.share(key, routine)
    return routine


def count_calls(operation: Operation, calls: int) -> int:
    """Add to the calls of a function in all containers, and return those."""
    usage = operation.usage()
    usage.calls += calls
    return usage.calls


def vet_operation(operation: Operation) -> None:
    """Raise ValueError if no values could make an operation translatable."""
    translator().vet(operation.meaning, operation.name)


def shape_of(value: Any, what: str, strict: bool) -> Layout:
    """Return the shape of a value. If it has none return None, or if `strict` refuse it."""
    layout = layout_of(value, 0)
    if layout is None and strict:
        raise Untranslatable(
            f"a {what} of type {type(value).__name__} cannot run natively: it must be an int, "
            "a float, a bool, None, or tuples or named tuples of up to 16 of them"
        )
    return layout


def is_stale(operation: Operation) -> bool:
    """Drop an operation's routine if it is out of date; say whether so."""
    if operation.routine is None or operation.routine.is_current():
        return False
    operation.routine = None  # type: ignore[assignment]
    return True


def runs_natively(cells: Cells) -> bool:
    """Say whether combining cells needs no call."""
    if cells.blank:
        return cells.operation.kernel(ONE_INTEGER) != NO_KERNEL
    if cells.layout is None:
        return False
    numbers = cells.float_kernel != NO_KERNEL and min(cells.integer_tag, cells.float_tag) >= 0
    return cells.kernel != NO_KERNEL or numbers or cells.operation.routine is not None


def make_native(cells: Cells, layout: Layout, strict: bool) -> bool:
    """Translate the operation of some cells and turn them into words; say whether they fit."""
    if layout is None:
        return False
    operation = cells.operation
    if operation.routine is None and operation.kernel(layout) == NO_KERNEL:
        operation.routine = translated(operation, layout, layout, False)
    misfit = cells.adopt(layout) if cells.layout is None else -1
    if misfit >= 0:
        shape_of(cells.get(misfit), "value", strict)  # a number that is too large is no error
    return misfit < 0


class FoldEngine(Engine):
    """`size` values in `cells`, and perhaps `changes`.

    Translation is next tried once `cells.calls` reaches `translate_after`. While `strict`, a
    failure of it is an error. `has_routine` says that there may be a routine. Until a first
    translation pays, `reported` calls have been added to the functions' usage; from then it is -1.
    """

    def __init__(self, operation: Operation) -> None:
        self.cells = Cells(operation)
        Engine.__init__(self)
        self.changes: Changes = None  # type: ignore[assignment]
        if COMPILED:
            self.strict = operation.strict
            self.has_routine = False
            self.quick_retries = 8
            self.translate_after = HIGHEST if operation.native is False else 0
            self.reported = 0 if operation.native is None else -1

    def on_call(self) -> None:
        if COMPILED and (self.has_routine or self.cells.calls >= self.translate_after):
            self.translate_if_due(0, ..., ...)

    def is_native(self) -> bool:
        """Say whether the engine runs without calls, or has yet to see what it must translate."""
        if not COMPILED:
            return False
        else:
            changes = self.changes
            if self.cells.operation.native and self.translate_after == 0:
                return True
            if changes is None or not runs_natively(self.cells):
                return runs_natively(self.cells)
            return changes.action.routine is not None and runs_natively(changes.cells)

    def translate_if_due(self, work: int, value: Any, change: Any) -> None:
        """Prepare for `work` combinations. `value` and `change` are what is new, or `...`."""
        cells = self.cells
        changes = self.changes
        if self.has_routine:
            stale = is_stale(cells.operation)
            if changes is not None:
                stale |= is_stale(changes.action) | is_stale(changes.cells.operation)
            if stale:  # the first few times, it is worth following the change at once
                self.quick_retries -= 1
                self.translate_after = cells.calls + (0 if self.quick_retries >= 0 else WORTHWHILE)
        cells.calls += work
        if cells.calls >= self.translate_after and (self.reported < 0 or self.pays()):
            try:
                if self.translate(value, change):
                    self.translate_after = cells.calls + WORTHWHILE + cells.capacity
                    self.strict = False
            except Untranslatable as error:
                if self.strict:
                    raise ValueError(*error.args) from None
                self.translate_after = HIGHEST

    def pays(self) -> bool:
        """Say whether the functions have been called enough; if not, choose when to ask again."""
        calls = self.cells.calls
        fresh = calls - self.reported
        total = count_calls(self.cells.operation, fresh)
        if self.changes is not None:
            total = min(total, count_calls(self.changes.action, fresh))
            total = min(total, count_calls(self.changes.cells.operation, fresh))
        if total >= WORTHWHILE:
            self.reported = -1
            return True
        self.reported = calls
        self.translate_after = calls + min(calls + 1, WORTHWHILE - total)
        return False

    def translate(self, value: Any, change: Any) -> bool:
        """Make native all that can be; say False if more has yet to show its shape."""
        cells = self.cells
        changes = self.changes
        layout = cells.layout
        if layout is None:
            if value is ... and (not self.size or (value := cells.sample()) is UNUSED):
                return False
            layout = shape_of(value, "value", self.strict)
            layout = layout and cells.operation.usage().canonical(layout)
        fit = make_native(cells, layout, self.strict)
        self.has_routine |= cells.operation.routine is not None
        if not fit or changes is None:
            return True
        if changes.cells.layout is None and change is ...:
            return False
        shape = changes.cells.layout
        if shape is None:
            shape = shape_of(change, "change", self.strict)
            shape = shape and changes.cells.operation.usage().canonical(shape)
        if shape is not None:
            self.has_routine = True
            if changes.action.routine is None:
                changes.action.routine = translated(changes.action, shape, cells.layout, True)
            make_native(changes.cells, shape, self.strict)
        return True

    def begin(self, work: int, value: Any) -> None:
        """Translate at the start, if due. If `strict`, also vet the functions that must wait."""
        if COMPILED:
            self.translate_if_due(work, value, ...)
        if COMPILED and self.strict:
            vet_operation(self.cells.operation)
            if self.changes is not None:
                vet_operation(self.changes.action)
                vet_operation(self.changes.cells.operation)
