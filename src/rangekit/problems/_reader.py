"""Reading `N Q`, N values and Q operations, and naming the line and cause of any fault.

Values may wrap over lines and operations may share one, but an operation never continues on the
next line. That rule is what keeps one missing number from shifting all the rest.
"""

from __future__ import annotations

from ..structures._constants import COMPILED, TYPE_CHECKING
from ._errors import InputError, quoted
from ._source import MAX_BYTES, chunks

if not COMPILED:
    from ..structures._machine import HIGHEST, LOWEST
if TYPE_CHECKING:
    from typing import BinaryIO

    def count_digits(text: bytes, at: int) -> int: ...
    def read_digits(value: int, text: bytes, at: int, count: int) -> int: ...


class Reader:
    """`text[at:end]` is unread, and NULs follow it. `line` is the line of the last token."""

    def __init__(self, stream: BinaryIO, strict: bool) -> None:
        self.chunks = chunks(stream)
        self.strict = strict
        self.chunk = b"\0"
        self.text = self.chunk
        self.at = self.end = self.values_read = self.operations_read = self.values_line = 0
        self.line = self.scanned = 1

    def fail(self, message: str) -> None:
        """Refuse the input, at the line of the last token."""
        raise InputError(message, self.line)

    def refill(self) -> bool:
        """Move to the next chunk that has a token; say whether there is one."""
        try:
            for chunk in self.chunks:
                if not chunk.isspace():
                    self.chunk = chunk + bytes(16)
                    self.text = self.chunk
                    self.at = 0
                    self.end = len(chunk)
                    return True
                self.scanned += chunk.count(b"\n")
        except InputError as error:
            error.line = self.scanned
            raise
        return False

    def find(self) -> bool:
        """Move to the next token, which is on line `scanned`; say whether there is one."""
        text = self.text
        at = self.at
        while text[at] <= 32:
            if text[at] == 10:
                self.scanned += 1
            elif text[at] != 32 and not 9 <= text[at] <= 12:
                if at < self.end:
                    break
                self.at = at
                if not self.refill():
                    return False
                text = self.text
                at = -1
            at += 1
        self.at = at
        return True

    def token(self) -> bytes:
        """Take the token that was found, whatever it is."""
        self.line = self.scanned
        start = self.at
        while self.text[self.at] != 32 and not 9 <= self.text[self.at] <= 12:
            self.at += 1
        token = self.chunk[start : self.at]
        if b"\0" in token:
            self.fail("the input is binary, or UTF-16 without a byte order mark; expected text")
        return token

    def number(self) -> int:
        """Take the token that was found as an integer."""
        text = self.text
        negative = text[self.at] == 45
        at = start = self.at + negative
        if COMPILED:
            count = count_digits(text, at)
            value = read_digits(0, text, at, count)
            at += count
            if count == 8:
                count = count_digits(text, at)
                value = read_digits(value, text, at, count)
                at += count
        else:
            value = 0
        while 48 <= text[at] <= 57 and at < start + 18:
            value = value * 10 + text[at] - 48
            at += 1
        if at == start or (text[at] != 32 and text[at] != 10 and text[at] != 9):
            return self.unusual_number()
        self.at = at
        self.line = self.scanned
        return -value if negative else value

    def unusual_number(self) -> int:
        """Take a token that is long, signed with a plus, or no integer at all."""
        token = self.token()
        digits = token[1:] if token[:1] in b"+-" else token
        if not digits.isdigit():
            advice = ""
            if b"," in token or b";" in token:
                advice = "; remove commas and semicolons, and separate numbers with spaces"
            self.fail(f"expected an integer, found {quoted(token)}{advice}")
        number = int(b"0" + digits.lstrip(b"0")[:20]) * (-1 if token[:1] == b"-" else 1)
        if not LOWEST <= number <= HIGHEST:
            self.fail(f"{quoted(token)} does not fit a signed 64-bit integer")
        return number

    def skip_heading(self) -> None:
        """Pass over lines of words, such as "Sample Input", up to the first line with a digit."""
        first = b""
        for _ in range(1000):
            if not self.find():
                found = f"found only text such as {quoted(first)}" if first else "the input is empty"
                self.fail(f"expected the line 'N Q', but {found}")
            beside_words = len(first) > 0 and self.scanned == self.line
            start = self.at
            token = self.token()
            if any([c.isdigit() for c in token.decode("utf-8", "replace")]):
                if beside_words or token[:1].isalpha():
                    self.fail("a heading with a digit could be data; remove the text above 'N Q'")
                self.at = start
                break
            first = first or token
        else:
            self.fail(f"expected the line 'N Q', but found only text such as {quoted(first)}")

    def count(self, name: str, most: int) -> int:
        """Read one number of the header."""
        if not self.find():
            self.fail("the input ends after N; expected the line 'N Q'")
        count = self.number()
        self.require(name, count, 0, HIGHEST)
        self.limit(name, count, 1, most)
        if count > MAX_BYTES // 2:
            self.fail(f"the header promises {name} = {count}, more than 256 MiB of input can hold")
        return count

    def header(self, forms: tuple[str, str, str], most: int) -> int:
        """Read `N Q` and return N. `forms` shows the three operations, for messages."""
        self.forms = forms
        self.skip_heading()
        self.values = self.count("N", most)
        self.operations = self.count("Q", most)
        return self.values

    def value(self, name: str, low: int, high: int) -> int:
        """Read an initial value, with its strict limits."""
        if not self.find():
            self.fail(f"the input ends after {self.values_read} of N = {self.values} values")
        self.values_read += 1
        value = self.number()
        self.limit(name, value, low, high)
        return value

    def hint(self) -> str:
        """Point out an operation that shares a line with the values: N may be wrong."""
        if self.line != self.values_line:
            return ""
        return f" (are there exactly N = {self.values} initial values?)"

    def operation(self) -> int:
        """Begin the next operation and return its number, or 0 after the last one."""
        if not self.operations_read:
            self.values_line = self.line
        found = self.find()
        if self.operations_read == self.operations:
            if found:
                token = quoted(self.token())
                self.fail(f"expected the end after Q = {self.operations} operations, found {token}")
            return 0
        if not found:
            done = self.operations_read
            self.fail(f"the input ends after {done} of Q = {self.operations} operations")
        self.operations_read += 1
        self.kind = self.number()
        if not 1 <= self.kind <= 3:
            self.fail(f"unknown operation {self.kind}; expected 1, 2 or 3{self.hint()}")
        return self.kind

    def operand(self, name: str) -> int:
        """Read the next number of the present operation."""
        if not self.find() or self.scanned != self.line:
            form = self.forms[self.kind - 1]
            self.fail(f"{name} is missing; expected '{form}' on one line{self.hint()}")
        return self.number()

    def limited(self, name: str, low: int, high: int) -> int:
        """Read the next number of the present operation, with its strict limits."""
        value = self.operand(name)
        self.limit(name, value, low, high)
        return value

    def require(self, name: str, value: int, low: int, high: int) -> None:
        """Refuse a number that has no meaning outside `low..high`."""
        if not low <= value <= high:
            wanted = f"at least {low}" if high == HIGHEST else f"{low} to {high}"
            self.fail(f"{name} is {value}; " + (f"expected {wanted}" if low <= high else "N is 0"))

    def limit(self, name: str, value: int, low: int, high: int) -> None:
        """In strict mode, refuse a number outside the statement's limits."""
        if self.strict and not low <= value <= high:
            self.fail(f"{name} is {value}; the statement allows {low} to {high}")
