"""cafe: a stack of amounts. X divides them all exactly when it divides their gcd."""

from __future__ import annotations

from math import gcd

from ..structures._constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..structures._machine import HIGHEST
    from ..structures.fold_deque import FoldDeque
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def solve(reader: Reader, answers: Answers) -> None:
    """Answer each `3 X` with whether X divides every amount held."""
    most = 1_000_000_000
    stack = FoldDeque((), gcd)
    for _ in range(reader.header(("1 G", "2 K", "3 X"), 100_000)):
        stack._append_word(reader.value("an amount", 1, most))
    while kind := reader.operation():
        if kind == 1:
            stack._append_word(reader.limited("G", 1, most))
        elif kind == 2:
            count = reader.limited("K", 1, 100_000)
            reader.require("K", count, 0, HIGHEST)
            if count and count >= stack._size:
                reader.fail(f"K is {count} with {stack._size} held; at least one must remain")
            stack._drop(count, False)
        else:
            x = reader.limited("X", 1, most)
            reader.require("X", x, 1, HIGHEST)
            answers.line(b"NAO\n" if stack._size and stack._fold_word() % x else b"SIM\n")
