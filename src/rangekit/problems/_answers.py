"""Collecting the output. Nothing is written until the whole input has proved good."""

from __future__ import annotations

from ..core.constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..core.machine import box, fits, move, narrow, quotient
if TYPE_CHECKING:

    def new_buffer(size: int) -> bytearray: ...
    def write_digits(text: bytearray, at: int, value: int, padded: bool) -> int: ...


LARGE_PART = (1 << 24) - 256  # whole huge pages, with the allocator's header


class Answers:
    """The output in `parts`. The last is `part`, filled up to `at` and addressed as `text`."""

    def __init__(self) -> None:
        self.parts: list[bytearray] = []
        self.begin(1 << 16)

    def begin(self, size: int) -> None:
        """Start a new part. A line may begin anywhere before `room`."""
        if self.parts:
            self.finish()
        if COMPILED:
            self.part = new_buffer(size)
        else:
            self.part = bytearray(min(size, 1 << 20))
        self.parts.append(self.part)
        self.text = self.part
        self.at = 0
        self.room = len(self.part) - 64

    def line(self, line: bytes, length: int) -> None:
        """Add a short line, with its line end."""
        if self.at > self.room:
            self.begin(LARGE_PART)
        move(self.text, self.at, line, 0, length)  # type: ignore[arg-type]
        self.at += length

    def number(self, value: int) -> None:
        """Add a number that is not negative."""
        if COMPILED and fits(value):
            if self.at > self.room:
                self.begin(LARGE_PART)
            low = narrow(value)
            at = self.at
            if low >= 100000000:
                high = quotient(low, 100000000)
                if high >= 100000000:
                    at = write_digits(self.text, at, quotient(high, 100000000), False)
                at = write_digits(self.text, at, high % 100000000, high >= 100000000)
            at = write_digits(self.text, at, low % 100000000, low >= 100000000)
            self.text[at] = 10
            self.at = at + 1
        else:
            line = f"{box(value)}\n".encode()
            self.line(line, len(line))

    def finish(self) -> list[bytearray]:
        """Return the whole output, in parts."""
        del self.part[self.at :]
        return self.parts
