"""Running a solver over a stream."""

from __future__ import annotations

import sys

from ..core.constants import TYPE_CHECKING
from ._answers import Answers
from ._errors import InputError
from ._reader import Reader

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    Solver = Callable[[Reader, Answers], None]


def run(solver: Solver, stream: BinaryIO, strict: bool) -> list[bytearray]:
    """Return the output for an input, in parts, or raise InputError."""
    reader = Reader(stream, strict)
    answers = Answers()
    try:
        solver(reader, answers)
        return answers.finish()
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
