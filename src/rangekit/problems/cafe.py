"""cafe: a stack of amounts. X divides them all exactly when it divides their gcd."""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.ints import Ints
    from ..core.machine import HIGHEST, divides
    from ..engines.folds.gcd_stack import GcdStack
if TYPE_CHECKING:
    from ._answers import Answers
    from ._reader import Reader


def solve_cafe(reader: Reader, answers: Answers) -> None:
    """Answer each `3 X` with whether X divides every amount held."""
    reader.header(("1 G", "2 K", "3 X"), 100_000)
    answers.words = b"NAO\nSIM\n"
    stack = GcdStack()
    amounts = Ints()
    while reader.values(amounts, "an amount", 1, 1_000_000_000):
        stack.extend(amounts.data, amounts.size)
        amounts.size = 0
    batch = reader.batch
    while count := reader.operations():
        for i in range(count):
            reader.line += 1
            kind = batch[4 * i]
            x = batch[4 * i + 1]
            if reader.strict or x < 1:
                check_cafe(reader, kind, x)
            if kind == 1:
                stack.push(x)
            elif kind == 2:
                if x and x >= stack.size:
                    reader.fail(f"K is {x} with {stack.size} held; at least one must remain")
                stack.drop(x)
            else:
                answers.verdict(divides(x, stack.gcds[stack.top]))


def check_cafe(reader: Reader, kind: int, x: int) -> None:
    """Refuse an operand that has no meaning or, in strict mode, is beyond the statement."""
    name = ("G", "K", "X")[kind - 1]
    if kind != 1:
        reader.require(name, x, 0 if kind == 2 else 1, HIGHEST)
    reader.limit(name, x, 1, 100_000 if kind == 2 else 1_000_000_000)
