"""heights: a row under arithmetic progressions. Positions count from 1; ranges include both ends."""

from __future__ import annotations

from ..structures._constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..structures._ints import Ints
    from ..structures._machine import wide
    from ..structures.ramp_array import RampArray
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def position(reader: Reader, name: str, n: int) -> int:
    """Read a position and return its index."""
    place = reader.operand(name)
    reader.require(name, place, 1, n)
    return place - 1


def solve(reader: Reader, answers: Answers) -> None:
    """Answer each `1 l r` with how far the tallest there stands above position 1."""
    initial = Ints()
    n = reader.header(("1 l r", "2 a b", "3 l r t"), 100_000)
    for _ in range(n):
        initial.push(reader.value("a height", 1, 100_000_000))
    row = RampArray(initial)  # type: ignore[arg-type]
    while kind := reader.operation():
        if kind == 2:
            a = position(reader, "a", n)
            row._swap(a, position(reader, "b", n))
            continue
        start = position(reader, "l", n)
        stop = position(reader, "r", n) + 1
        if start >= stop:
            reader.fail(f"l is {start + 1} and r is {stop}; expected l <= r")
        if kind == 1:
            answers.number(max(wide(row._extreme(start, stop, True)) - row._get(0), wide(0)))
        else:
            t = reader.limited("t", 0, 10_000)
            row._add_ramp(start, stop, t, t)
