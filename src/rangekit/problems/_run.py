"""Running a solver over a stream."""

from __future__ import annotations

import sys

from ..core.flags import TYPE_CHECKING
from ._answers import Answers
from ._errors import InputError
from ._reader import Reader

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    Solver = Callable[[Reader, Answers], None]


def run(solver: Solver, stream: BinaryIO, strict: bool) -> Iterator[bytes | memoryview]:
    """Return the output for an input, in pieces, or raise InputError."""
    reader = Reader(stream, strict)
    answers = Answers()
    try:
        solver(reader, answers)
        return answers.pages()
    except OverflowError:
        message = "this update overflows: a value would not fit a signed 64-bit integer"
    except MemoryError:
        message = "out of memory"
    del answers
    raise InputError(message, reader.line)


def submit(solver: Solver) -> None:
    """Solve standard input, as a submission to a judge does."""
    try:
        sys.stdout.buffer.writelines(run(solver, sys.stdin.buffer, False))
    except InputError as error:
        sys.exit(f"rangekit: <stdin>:{error.line}: {error.message}")
