"""The user's own operation over each window, by the two stacks of a `FoldDeque`."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING
from ...interop.source import OBJECTS
from .statistic import TAKES_OBJECTS, Statistic

if not COMPILED:
    from ...core.machine import HIGHEST, NAN
    from ..folds.operation import Operation
    from ..folds.two_stacks import TwoStacks
if TYPE_CHECKING:
    from typing import Any

    from ...interop.column import Column
    from .frame import Frame
    from .series import Series


class MovingFold:
    """`stacks` holds the present values among the places `start..stop` of a series."""

    def __init__(self, operation: Operation, size: int) -> None:
        self.stacks = TwoStacks(operation)
        self.stacks.start(HIGHEST)
        self.start = self.stop = 0
        if COMPILED:
            self.stacks.begin(3 * size, ...)

    def run(self, frame: Frame, items: list[Any], origin: int) -> list[Any]:
        """Return each window's fold. `items` begin at place `origin`, and a gap is None."""
        stacks = self.stacks
        results = []
        for i in range(frame.count):
            while self.start < frame.first + frame.starts[i]:
                if self.start < self.stop and items[self.start - origin] is not None:
                    stacks.drop(1, True)
                self.start += 1
            self.stop = max(self.start, self.stop)
            while self.stop < frame.first + frame.stops[i]:
                if items[self.stop - origin] is not None:
                    stacks.push(items[self.stop - origin], False)
                self.stop += 1
            results.append(stacks.fold() if stacks.size >= max(frame.least, 1) else NAN)
        return results


class Fold(Statistic):
    """The fold of the present values."""

    takes = TAKES_OBJECTS
    fewest = 1

    def __init__(self, op: Any, native: bool | None) -> None:
        Operation(op, "op", native)  # to check them, even for no values
        self.op = op
        self.native = native

    def gives(self, column: Column) -> str:
        return OBJECTS

    def run(self, series: Series) -> None:
        frame = series.frame
        if not series.done:
            operation = Operation(self.op, "op", self.native)
            self.fold = MovingFold(operation, len(series.column.values))
        origin = self.fold.start
        items = series.column.part(origin, frame.first + frame.size).items()
        series.put(self.fold.run(frame, items, origin))
