"""Reading `N Q`, N values and Q operations, and naming the line and cause of any fault.

Values may wrap over lines and operations may share one, but an operation never continues on the
next line. That rule is what keeps one missing number from shifting all the rest.

There are two ways through. `take` reads any spelling, a token at a time, and finds every fault.
Compiled, `clean_values` and `clean_operations` go first. They find the separators of 64 bytes at
once, so that no number waits for the one before it, and stop at whatever is not plainly right.
"""

from __future__ import annotations

from ..core.flags import COMPILED, TYPE_CHECKING
from ._errors import InputError, advice_on, quoted
from ._source import MAX_BYTES, chunks

if not COMPILED:
    from ..core.digits import count_digits, find_byte, find_digits, read_digits
    from ..core.machine import HIGHEST, LOWEST, new_words, release, trailing_zeros
    from .constants import BATCH
if TYPE_CHECKING:
    from typing import BinaryIO

    from ..core.ints import Ints

MARGIN = bytes(128)  # on both sides of a chunk, since many bytes are read at a time


class Reader:
    """`text[at:end]` is unread, and NULs follow it. `line` is the line of the last token."""

    def __init__(self, stream: BinaryIO, strict: bool) -> None:
        self.chunks = chunks(stream)
        self.strict = strict
        self.chunk = MARGIN
        self.text = self.chunk
        self.at = self.end = self.values_read = self.operations_read = self.values_line = 0
        self.line = self.scanned = 1
        self.batch: list[int] = new_words(4 * (BATCH + 32))
        self.lengths = [0, 0, 0]

    def __dealloc__(self) -> None:
        release(self.batch)

    def fail(self, message: str) -> None:
        """Refuse the input, at the line of the last token."""
        raise InputError(message, self.line)

    def refill(self) -> bool:
        """Move to the next chunk that has a token; say whether there is one."""
        try:
            for head, text, cut in self.chunks:
                if head or not text.isspace():
                    self.chunk = b"".join((MARGIN, head, memoryview(text)[:cut], MARGIN))
                    self.text = self.chunk
                    self.at = 128
                    self.end = len(self.chunk) - 128
                    return True
                self.scanned += text.count(b"\n")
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
                at = self.at - 1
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

    def scan(self, out: list[int], done: int, count: int) -> int:
        """Fill `out[done:count]` for as long as short numbers come, one space apart.

        Return how far it is filled.
        """
        text = self.text
        at = self.at
        while done < count:
            start = end = at + 1 if text[at] == 45 else at
            if COMPILED:
                digits = count_digits(text, end)
                end += digits
                value = read_digits(text, end, digits)
            else:
                value = 0
            after = text[end]
            while after > 47 and after < 58 and end < start + 18:
                value = value * 10 + after - 48
                end += 1
                after = text[end]
            if end == start or (after != 32 and after != 10 and after != 9):
                break
            out[done] = value if start == at else -value
            done += 1
            if after == 10:
                at = end
                break
            at = end + 1
        self.at = at
        return done

    def clean_values(self, out: list[int], done: int, count: int) -> int:
        """Fill `out` from `done` with numbers that a space follows; `scan` takes the last few."""
        text = self.text
        start = self.at
        while done + 32 <= count:
            window = start
            spaces = find_byte(text, window, 32)
            signs = find_byte(text, window, 45) & (spaces << 1 | 1)
            strays = ~(spaces | signs | find_digits(text, window))
            spaces &= (strays & -strays) - 1  # only those before the first stray byte
            while spaces:
                end = window + trailing_zeros(spaces)
                spaces &= spaces - 1
                minus = -1 if text[start] == 45 else 0
                if not 1 <= end - start + minus <= 16:
                    self.at = start
                    return done
                out[done] = (read_digits(text, end, end - start + minus) ^ minus) - minus
                done += 1
                start = end + 1
            if start == window:
                break
        self.at = start
        return done

    def clean_operations(self, most: int) -> int:
        """Fill `batch` from up to `most` whole lines, written in the plain way; count them."""
        text = self.text
        batch = self.batch
        before = self.at  # the end of the line before
        done = 0
        while done + 16 <= most and text[before] == 10:
            window = before + 1
            ends = find_byte(text, window, 10)
            while ends:
                kind = text[before + 1] - 48
                if not 1 <= kind <= 3:
                    return done
                at = before + 2
                before = window + trailing_zeros(ends)
                ends &= ends - 1
                batch[4 * done] = kind
                for operand in range(self.lengths[kind - 1]):
                    minus = 1 if text[at + 1] == 45 else 0
                    digits = count_digits(text, at + 1 + minus)
                    if text[at] != 32 or not digits:
                        return done
                    at += 1 + minus + digits
                    batch[4 * done + 1 + operand] = (read_digits(text, at, digits) ^ -minus) + minus
                if at != before:
                    return done
                self.at = at
                done += 1
            if before < window:
                break
        return done

    def take(self, out: list[int], done: int, count: int, one_line: bool) -> int:
        """Fill `out[done:count]`, until the input or the line ends; return how far it got."""
        while done < count and self.find() and (self.scanned == self.line or not one_line):
            self.line = self.scanned
            before = done
            if COMPILED:
                done = self.clean_values(out, done, count)
            done = self.scan(out, done, count)
            if done == before:
                out[done] = self.unusual_number()
                done += 1
        return done

    def unusual_number(self) -> int:
        """Take a token that is long, signed with a plus, or no integer at all."""
        token = self.token()
        digits = token[1:] if token[:1] in b"+-" else token
        if not digits.isdigit():
            self.fail(f"expected an integer, found {quoted(token)}{advice_on(token)}")
        number = int(b"0" + digits.lstrip(b"0")[:20]) * (-1 if token[:1] == b"-" else 1)
        if not LOWEST <= number <= HIGHEST:
            self.fail(f"{quoted(token)} does not fit a signed 64-bit integer")
        return number

    def skip_heading(self) -> None:
        """Pass over lines of words, such as "Sample Input", up to the first line with a digit."""
        first = b""
        for _ in range(1000):
            if not self.find():
                found = (
                    f"found only text such as {quoted(first)}" if first else "the input is empty"
                )
                self.fail(f"expected the line 'N Q', but {found}")
            beside_words = len(first) > 0 and self.scanned == self.line
            start = self.at
            token = self.token()
            if any(map(str.isdigit, token.decode("utf-8", "replace"))):
                if beside_words or token[:1].isalpha():
                    self.fail("a heading with a digit could be data; remove the text above 'N Q'")
                self.at = start
                break
            first = first or token
        else:
            self.fail(f"expected the line 'N Q', but found only text such as {quoted(first)}")

    def count(self, name: str, most: int) -> int:
        """Read one number of the header."""
        if not self.take(self.batch, 0, 1, name == "Q"):
            self.fail("expected 'N Q' on one line; if this number is a heading, remove it")
        count = self.batch[0]
        self.require(name, count, 0, HIGHEST)
        self.limit(name, count, 1, most)
        if count > MAX_BYTES // 2:
            self.fail(f"the header promises {name} = {count}, more than 256 MiB of input can hold")
        return count

    def header(self, forms: tuple[str, str, str], most: int) -> int:
        """Read `N Q` and return N. `forms` spells the three operations, such as "1 l r"."""
        self.forms = forms
        for kind in range(3):
            self.lengths[kind] = forms[kind].count(" ")
        self.skip_heading()
        self.n = self.count("N", most)
        self.q = self.count("Q", most)
        return self.n

    def values(self, out: Ints, name: str, low: int, high: int) -> bool:
        """Append some initial values, with their strict limits; say whether any were left.

        In strict mode they come one at a time, so that a fault in one has the right line.
        """
        wanted = min(self.n - self.values_read, 1 if self.strict else 4096)
        out.reserve(wanted)
        found = self.take(out.data, out.size, out.size + wanted, False) - out.size
        out.size += found
        self.values_read += found
        self.values_line = self.line
        if found < wanted:
            self.fail(f"the input ends after {self.values_read} of N = {self.n} values")
        if found:
            self.limit(name, out.data[out.size - 1], low, high)
        return found > 0

    def fail_operation(self, message: str) -> None:
        """Refuse an operation. If it shares a line with the values, N may be what is wrong."""
        if self.line == self.values_line:
            message += f" (are there exactly N = {self.n} initial values?)"
        self.fail(message)

    def operations(self) -> int:
        """Read some operations into `batch` and return how many, or 0 after the last one.

        Each takes four words: its number and its operands. They stand on the lines after `line`,
        so the caller adds 1 to that before each.
        """
        if self.operations_read == self.q:
            self.expect_end()
            return 0
        count = 0
        if COMPILED:
            count = self.clean_operations(min(BATCH, self.q - self.operations_read))
            self.line = self.scanned if count else self.line
            self.scanned += count
        if not count:
            self.operation()
            self.line -= 1
            count = 1
        self.operations_read += count
        return count

    def operation(self) -> None:
        """Read one operation into `batch`, however it is written."""
        text = self.text
        at = self.at
        if text[at] == 10 and 49 <= text[at + 1] <= 51 and text[at + 2] == 32:
            kind = self.batch[0] = text[at + 1] - 48
            self.at = at + 3
            self.line = self.scanned = self.scanned + 1
        else:
            kind = self.take_kind()
        done = self.scan(self.batch, 1, 1 + self.lengths[kind - 1])
        if done <= self.lengths[kind - 1]:
            self.take_operands(kind, done)

    def expect_end(self) -> None:
        """Refuse anything after the last operation, but for the end of a Markdown code block."""
        fenced = False
        while self.find():
            token = self.token()
            if fenced or len(token) < 3 or (token.strip(b"`") and token.strip(b"~")):
                found = quoted(token) + advice_on(token)
                self.fail(f"expected the end after Q = {self.q} operations, found {found}")
            fenced = True

    def take_kind(self) -> int:
        """Take an operation's number, wherever it stands."""
        if not self.take(self.batch, 0, 1, False):
            self.fail(f"the input ends after {self.operations_read} of Q = {self.q} operations")
        kind = self.batch[0]
        if not 1 <= kind <= 3:
            self.fail_operation(f"unknown operation {kind}; expected 1, 2 or 3")
        return kind

    def take_operands(self, kind: int, done: int) -> None:
        """Take the operands that `scan` stopped short of."""
        stop = 1 + self.lengths[kind - 1]
        if self.take(self.batch, done, stop, True) < stop:
            form = self.forms[kind - 1]
            self.fail_operation(f"too few numbers; expected '{form}' on one line")

    def require(self, name: str, value: int, low: int, high: int) -> None:
        """Refuse a number that has no meaning outside `low..high`."""
        if not low <= value <= high:
            wanted = f"at least {low}" if high == HIGHEST else f"{low} to {high}"
            self.fail(f"{name} is {value}; " + (f"expected {wanted}" if low <= high else "N is 0"))

    def limit(self, name: str, value: int, low: int, high: int) -> None:
        """In strict mode, refuse a number outside the statement's limits."""
        if self.strict and not low <= value <= high:
            self.fail(f"{name} is {value}; the statement allows {low} to {high}")
