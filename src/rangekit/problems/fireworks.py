"""fireworks: a multiset of colours under global shifts."""

from __future__ import annotations

from ..structures._constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..structures._machine import HIGHEST
    from ..structures.sorted_multiset import SortedMultiset
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def insert(reader: Reader, colours: SortedMultiset, colour: int) -> None:
    """Add a colour, and in strict mode check the spread."""
    colours._defer(colour)
    if reader.strict:
        members = colours._members
        reader.limit("the spread of the colours", members.high - members.low, 0, 200_000)


def solve(reader: Reader, answers: Answers) -> None:
    """Answer each `3 k` with the total distance to the nearest multiples of k."""
    most = 1_000_000_000_000
    colours = SortedMultiset()
    for _ in range(reader.header(("1 d", "2 a", "3 k"), 300_000)):
        insert(reader, colours, reader.value("a colour", -most, most))
    k = 0
    while kind := reader.operation():
        if kind == 1:
            insert(reader, colours, reader.limited("d", -most, most))
        elif kind == 2:
            colours._shift(reader.limited("a", -1_000_000, 1_000_000))
        else:
            previous = k
            k = reader.operand("k")
            reader.require("k", k, 1, HIGHEST)
            reader.limit("k, which must rise,", k, previous + 1, most)
            answers.number(colours._distance_to_multiples(k))
