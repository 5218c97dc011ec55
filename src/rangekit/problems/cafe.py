"""cafe: a stack of amounts. X divides them all exactly when it divides their gcd."""

from __future__ import annotations

from math import gcd

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints
    from ..core.machine import HIGHEST, floor_mod
    from ..structures.fold_deque import FoldDeque
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def solve(reader: Reader, answers: Answers) -> None:
    """Answer each `3 X` with whether X divides every amount held."""
    reader.header(("1 G", "2 K", "3 X"), 100_000)
    stack = FoldDeque((), gcd)
    batch = Ints()
    while reader.values(batch, "an amount", 1, 1_000_000_000):
        stack._append_words(batch)
        batch.size = 0
    while kind := reader.operation():
        x = reader.operands[0]
        if reader.strict or x < 1:
            check(reader, kind, x)
        if kind == 1:
            stack._append_word(x)
        elif kind == 2:
            if x and x >= stack._size:
                reader.fail(f"K is {x} with {stack._size} held; at least one must remain")
            stack._drop(x, False)
        else:
            common = stack._fold_word() if stack._size else 0
            answers.line(b"NAO\n" if floor_mod(common, x) else b"SIM\n", 4)


def check(reader: Reader, kind: int, x: int) -> None:
    """Refuse an operand that has no meaning or, in strict mode, is beyond the statement."""
    name = ("G", "K", "X")[kind - 1]
    if kind != 1:
        reader.require(name, x, 0 if kind == 2 else 1, HIGHEST)
    reader.limit(name, x, 1, 100_000 if kind == 2 else 1_000_000_000)
