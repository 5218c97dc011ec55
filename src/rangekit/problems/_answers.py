"""Collecting the answers. Nothing is written until the whole input has proved good.

So the answers wait as numbers, which take less memory than their text. At the end each page of
them is spelled into the same buffer, which stays in the cache.
"""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.digits import SEVENTEEN_DIGITS, new_buffer, write_digits
    from ..core.ints import Ints
    from ..core.machine import bit_length, box, move, narrow, quotient
    from .constants import PAGE
if TYPE_CHECKING:
    from collections.abc import Iterator


class Answers:
    """In `numbers`: answers that are not negative, or bits that choose between `words`."""

    def __init__(self) -> None:
        self.numbers = Ints()
        self.verdicts = 0
        self.words = b""
        if COMPILED:
            self.powers = [0] * 20
            for exponent in range(1, 19):
                self.powers[exponent] = 10 * max(1, self.powers[exponent - 1])

    def verdict(self, truth: bool) -> None:
        """Add the first of the two `words`, which have four bytes each, or if true the second."""
        if not self.verdicts & 31:
            self.numbers.push(0)
        self.numbers.data[self.verdicts >> 5] |= narrow(truth) << (self.verdicts & 31)
        self.verdicts += 1

    def spell(self, buffer: bytearray, start: int, stop: int) -> int:
        """Write the lines of numbers that fit words, to end where the buffer does; say from where.

        Going backwards lets each number's leading zeros be overwritten by the line before.
        """
        text = buffer
        numbers = self.numbers.data
        at = len(buffer)
        for i in range(stop - 1, start - 1, -1):
            value = numbers[i]
            text[at - 1] = 10
            if value >= SEVENTEEN_DIGITS:
                high = quotient(value, SEVENTEEN_DIGITS)
                write_digits(text, at - 33, high)
                write_digits(text, at - 17, value - high * SEVENTEEN_DIGITS)
            else:
                write_digits(text, at - 17, value)
            digits = (bit_length(value >> 1) + 1) * 1233 >> 12  # too few by one at most
            at -= digits + 1 + (value >= self.powers[digits])
        return at

    def spell_verdicts(self, buffer: bytearray, start: int, stop: int) -> int:
        """Write the lines of verdicts, to end where the buffer does; say from where."""
        text = buffer
        words = self.words
        bits = self.numbers.data
        at = len(buffer) - 4 * stop
        for i in range(start, stop):
            word = 4 * (bits[i >> 5] >> (i & 31) & 1)
            move(text, at + 4 * i, words, word, 4)  # type: ignore[arg-type]
        return at + 4 * start

    def pages(self) -> Iterator[bytes | memoryview]:
        """Yield the output in pieces. Each is valid only until the next."""
        count = self.verdicts or self.numbers.size
        buffer = new_buffer(20 * min(PAGE, count) + 32)
        for start in range(0, count, PAGE):
            stop = min(start + PAGE, count)
            if self.verdicts:
                yield memoryview(buffer)[self.spell_verdicts(buffer, start, stop) :]
            elif COMPILED and self.numbers.beyond is None:
                yield memoryview(buffer)[self.spell(buffer, start, stop) :]
            else:
                lines = []
                for i in range(start, stop):
                    lines.append(f"{box(self.numbers.at(i))}\n")
                yield "".join(lines).encode()
