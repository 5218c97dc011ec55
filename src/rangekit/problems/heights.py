"""heights: a row under arithmetic progressions. Positions count from 1; ranges include r."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints, refuse_overflow
    from ..core.machine import wide
    from ..engines.ramps.ramp_row import RampRow
    from .constants import AHEAD, CACHED_ROW
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def solve_heights(reader: Reader, answers: Answers) -> None:
    """Answer each `1 l r` with how far the tallest there stands above position 1."""
    n = reader.header(("1 l r", "2 a b", "3 l r t"), 100_000)
    initial = Ints()
    while reader.values(initial, "a height", 1, 100_000_000):
        pass
    row = RampRow()
    row.hold(initial)
    first = row.highs.kinetic.get(0) if n else 0
    batch = reader.batch
    while count := reader.operations():
        for at in range(0, 4 * count, 4):
            if COMPILED and n > CACHED_ROW:
                row.highs.kinetic.prefetch_around(batch[at + 4 * AHEAD + 1] - 1)
                row.highs.kinetic.prefetch_around(batch[at + 4 * AHEAD + 2])
            reader.line += 1
            kind = batch[at]
            i = batch[at + 1]
            j = batch[at + 2]
            if not 1 <= i <= j <= n:
                check_heights(reader, kind, i, j)
            if kind == 1:
                answers.numbers.push_wide(max(wide(row.highs.top(i - 1, j)) - first, wide(0)))
            elif kind == 2:
                row.swap(i - 1, j - 1)
                if i == 1 or j == 1:
                    first = row.highs.kinetic.get(0)
            else:
                t = batch[at + 3]
                if reader.strict:
                    reader.limit("t", t, 0, 10_000)
                if not row.add_ramp(i - 1, j, t, t):
                    refuse_overflow()
                first += t if i == 1 else 0


def check_heights(reader: Reader, kind: int, i: int, j: int) -> None:
    """Refuse two positions that are not in order, unless they are those of a swap."""
    if kind != 2 or not 1 <= j <= i <= reader.n:
        reader.require("a position", i, 1, reader.n)
        reader.require("a position", j, 1, reader.n)
        reader.fail(f"l is {i} and r is {j}; expected l <= r")
