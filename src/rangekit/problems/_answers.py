"""Collecting the output. Nothing is written until the whole input has proved good."""

from __future__ import annotations

from ..structures._constants import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ..structures._machine import box, fits, narrow, quotient
if TYPE_CHECKING:

    def write_digits(text: bytearray, at: int, value: int, padded: bool) -> int: ...


class Answers:
    """Finished `parts`, and `text[:at]`, the part being filled."""

    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.at = 0
        if not COMPILED:
            self.text = bytearray(65536)

    def line(self, line: bytes) -> None:
        """Add a short line, with its line end."""
        if self.at > 65000:
            self.flush()
        at = self.at
        if COMPILED:
            for byte in line:
                self.text[at] = byte
                at += 1
        else:
            self.text[at : at + len(line)] = line
        self.at += len(line)

    def number(self, value: int) -> None:
        """Add a number that is not negative."""
        if COMPILED and fits(value):
            if self.at > 65000:
                self.flush()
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
            self.line(f"{box(value)}\n".encode())

    def flush(self) -> None:
        """Finish the present part."""
        self.parts.append(bytes(self.text[: self.at]))
        self.at = 0

    def finish(self) -> list[bytes]:
        """Return the whole output, in parts."""
        self.flush()
        return self.parts
