"""The user's own operation over each window, by the two stacks of a `FoldDeque`."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import HIGHEST, NAN
    from ..folds.two_stacks import TwoStacks
if TYPE_CHECKING:
    from typing import Any

    from ..folds.operation import Operation
    from .frame import Frame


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
