"""heights: a row under arithmetic progressions. Positions count from 1; ranges include r."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints
    from ..core.machine import wide
    from ..structures.ramp_array import RampArray
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def solve(reader: Reader, answers: Answers) -> None:
    """Answer each `1 l r` with how far the tallest there stands above position 1."""
    n = reader.header(("1 l r", "2 a b", "3 l r t"), 100_000)
    initial = Ints()
    while reader.values(initial, "a height", 1, 100_000_000):
        pass
    row = RampArray(initial)  # type: ignore[arg-type]
    first = row._get(0) if n else 0
    while kind := reader.operation():
        i = reader.operands[0]
        j = reader.operands[1]
        if not 1 <= i <= j <= n:
            reader.require("a position", i, 1, n)
            reader.require("a position", j, 1, n)
            if kind != 2:
                reader.fail(f"l is {i} and r is {j}; expected l <= r")
        if kind == 1:
            answers.number(max(wide(row._extreme(i - 1, j, True)) - first, wide(0)))
        elif kind == 2:
            row._swap(i - 1, j - 1)
        else:
            t = reader.operands[2]
            reader.limit("t", t, 0, 10_000)
            row._add_ramp(i - 1, j, t, t)
        if i == 1 or j == 1:
            first = row._get(0)
