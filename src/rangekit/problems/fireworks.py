"""fireworks: a multiset of colours under global shifts."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints, refuse_overflow
    from ..core.machine import HIGHEST
    from ..engines.multiset.members import Members
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader

MOST = 1_000_000_000_000


def solve_fireworks(reader: Reader, answers: Answers) -> None:
    """Answer each `3 k` with the total distance to the nearest multiples of k."""
    reader.header(("1 d", "2 a", "3 k"), 300_000)
    colours = Members()
    initial = Ints()
    while reader.values(initial, "a colour", -MOST, MOST):
        colours.defer_all(initial)
        check_spread(reader, colours)
        initial.size = 0
    last_k = 0
    batch = reader.batch
    while count := reader.operations():
        for i in range(count):
            reader.line += 1
            kind = batch[4 * i]
            x = batch[4 * i + 1]
            if kind == 1:
                colours.defer(x)
            elif kind == 2:
                if not colours.shift(x):
                    refuse_overflow()
            elif x >= 1:
                answers.numbers.push_wide(colours.distances(x))
            else:
                reader.require("k", x, 1, HIGHEST)
            if reader.strict:
                check_fireworks(reader, kind, x, last_k)
                check_spread(reader, colours)
                last_k = x if kind == 3 else last_k


def check_fireworks(reader: Reader, kind: int, x: int, last_k: int) -> None:
    """In strict mode, limit an operand."""
    if kind == 1:
        reader.limit("d", x, -MOST, MOST)
    elif kind == 2:
        reader.limit("a", x, -1_000_000, 1_000_000)
    else:
        reader.limit("k, which must rise,", x, last_k + 1, MOST)


def check_spread(reader: Reader, colours: Members) -> None:
    """In strict mode, limit the distance between the smallest and the largest colour."""
    if reader.strict:
        spread = colours.high - colours.low
        reader.limit("the spread of the colours", spread, 0, 200_000)
