"""A user's script: parsing it without running it, and putting code in front of its own."""

from __future__ import annotations

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from ..problems._errors import InputError
from ._syntax import newer_syntax

MAX_SCRIPT = 1 << 22
LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
NEWLINE = re.compile(r"\r\n|\r|\n")
CODING = re.compile(r"[ \t\f]*#.*?coding[:=]")
SEPARATOR = re.compile(r"(?:[ \t\f;]|\\(?:\r\n|\r|\n))*")  # between two statements on one line


class ScriptError(Exception):
    """What is wrong on a line of a file: one beside the main script, or "" for that itself."""

    def __init__(self, file: str, line: int, message: str) -> None:
        self.file, self.line, self.message = file, line, message


class Script:
    """The main script, or a module of the user's in `file`. `warnings` come with their lines."""

    def __init__(self, source: bytes, file: str) -> None:
        self.file = file
        with self.blamed(), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if len(source) > MAX_SCRIPT:
                raise InputError("the script is larger than the limit of 4 MiB", 1)
            self.encoding, self.text = decode(source)
            text = NEWLINE.sub("\n", self.text)
            self.tree = parse(text)
            self.warnings = set(newer_syntax(text, self.tree))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this file in the errors of a block."""
        try:
            yield
        except InputError as error:
            raise ScriptError(self.file, error.line, error.message) from None

    def warn(self, line: int, message: str) -> None:
        """Add a warning."""
        self.warnings.add((line, message))

    def with_prelude(self, code: str) -> bytes:
        """Insert code as early as the language allows, in the script's encoding and line ends."""
        at, needs_newline = self.start_of_body()
        found = NEWLINE.search(self.text)
        code = ("\n" * needs_newline + code).replace("\n", found[0] if found else "\n")
        return (self.text[:at] + code + self.text[at:]).encode(self.encoding)

    def start_of_body(self) -> tuple[int, bool]:
        """Return the offset after any shebang, coding line, docstring and future imports.

        Also say whether it is in the middle of a line.
        """
        lines = LINE.findall(self.text)
        last = self.tree.body[0] if ast.get_docstring(self.tree, False) is not None else None
        for node in self.tree.body:
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                last = node
        if last is None:
            first = lines[0].lstrip(" \t\f")[:1] in "#\r\n"
            count = 2 if first and CODING.match(lines[1]) else int(lines[0].startswith("#!"))
            return len("".join(lines[: count or bool(CODING.match(lines[0]))])), False
        row = (last.end_lineno or 1) - 1
        at = len("".join(lines[:row]) + lines[row].encode()[: last.end_col_offset].decode())
        after = end_of(SEPARATOR, self.text, at)
        if self.text[after] in "#\r\n":
            return end_of(LINE, self.text, after), False
        return after, True


def end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    """Return where a pattern that may be empty ends."""
    match = pattern.match(text, at)
    return match.end() if match else at


def decode(source: bytes) -> tuple[str, str]:
    """Return a script's encoding and text, by Python's rules."""
    if source.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InputError("Python cannot run a UTF-16 file; save the script as UTF-8", 1)
    if b"\0" in source:
        raise InputError("a script cannot hold a NUL byte", line_at(source, source.index(b"\0")))
    try:
        # Only ASCII can matter to the declaration, and the rest is checked with its line below.
        head = re.sub(rb"\r\n?", b"\n", source[:3] + re.sub(rb"[\x80-\xff]", b"?", source[3:]))
        encoding = tokenize.detect_encoding(io.BytesIO(head).readline)[0]
        text = source.decode(encoding)
        if "# rangekit\n".encode(encoding).lstrip(b"\xef\xbb\xbf") != b"# rangekit\n":
            raise LookupError(f"{encoding} does not extend ASCII")
    except UnicodeDecodeError as error:
        message = f"this is not {error.encoding}; save the script as UTF-8 or declare its coding"
        raise InputError(message, line_at(source, error.start)) from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise InputError(f"bad encoding: {error}", 1) from None
    return encoding, text


def line_at(source: bytes, offset: int) -> int:
    """Return the number of the line that holds a byte."""
    return len((source[:offset] + b".").splitlines())


def parse(text: str) -> ast.Module:
    """Parse a script. Compiling it too finds errors such as a `return` outside a function."""
    try:
        compile(text, "<script>", "exec", dont_inherit=True)
        return ast.parse(text)
    except SyntaxError as error:
        raise InputError(f"syntax error: {error.msg}", max(1, error.lineno or 1)) from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError("Python cannot parse this script: it may nest too deeply", 1) from None
