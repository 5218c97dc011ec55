"""fireworks: a multiset of colours under global shifts."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints
    from ..core.machine import HIGHEST
    from ..structures.sorted_multiset import SortedMultiset
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader

MOST = 1_000_000_000_000


def solve(reader: Reader, answers: Answers) -> None:
    """Answer each `3 k` with the total distance to the nearest multiples of k."""
    reader.header(("1 d", "2 a", "3 k"), 300_000)
    colours = SortedMultiset()
    batch = Ints()
    while reader.values(batch, "a colour", -MOST, MOST):
        colours._update(batch)
        check_spread(reader, colours)
        batch.size = 0
    last_k = 0
    while kind := reader.operation():
        x = reader.operands[0]
        if kind == 1:
            colours._defer(x)
        elif kind == 2:
            colours._shift(x)
        elif x >= 1:
            answers.number(colours._distance_to_multiples(x))
        else:
            reader.require("k", x, 1, HIGHEST)
        if reader.strict:
            check(reader, kind, x, last_k)
            check_spread(reader, colours)
            last_k = x if kind == 3 else last_k


def check(reader: Reader, kind: int, x: int, last_k: int) -> None:
    """In strict mode, limit an operand."""
    if kind == 1:
        reader.limit("d", x, -MOST, MOST)
    elif kind == 2:
        reader.limit("a", x, -1_000_000, 1_000_000)
    else:
        reader.limit("k, which must rise,", x, last_k + 1, MOST)


def check_spread(reader: Reader, colours: SortedMultiset) -> None:
    """In strict mode, limit the distance between the smallest and the largest colour."""
    if reader.strict:
        spread = colours._members.high - colours._members.low
        reader.limit("the spread of the colours", spread, 0, 200_000)
