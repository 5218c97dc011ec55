"""Recording a function as a program, by running it once for each path through it.

A run takes the true side of each test that it is the first to meet, and leaves the false side for
a later run, which repeats the decisions up to there and records only what follows. For
`a if a > b else b + 1`:

    0  r2 = b < a                     first run
    1  unless r2, go to 3
    2  return a
    3  r3 = b + 1                     second run
    4  return r3

An operation whose result is never used is still recorded, since it might raise.
"""

from __future__ import annotations

import sys

from ...core.flags import TYPE_CHECKING
from .constants import BRANCH, DECLINE, FLOAT, MOST_STEPS, MOVE, REGISTERS, RETURN, TUPLE
from .program import Program
from .symbols import Refusal, Symbol
from .symmetry import commutes
from .vetting import Watch

if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from .layout import Layout


class Unfit(Exception):
    """This path needs a number that no register holds."""


class Recording:
    """What the runs share: the `code`, the `constants`, and the `forks` yet to be followed."""

    def __init__(self) -> None:
        self.code: list[int] = []
        self.constants: dict[int, Any] = {}
        self.homes: dict[str, int] = {}
        self.forks: list[tuple[list[bool], int]] = [([], -1)]
        self.steps = self.used = 0

    def spend(self) -> None:
        """Count one step, and give up after too many."""
        self.steps += 1
        if self.steps > MOST_STEPS or self.used + len(self.constants) >= REGISTERS:
            raise Refusal("it is too large, or has a loop whose length depends on the values")

    def constant(self, *values: Any) -> int:
        """Return the first of the neighbouring registers that hold some constants."""
        key = repr(values)
        if key not in self.homes:
            first = self.homes[key] = REGISTERS - len(self.constants) - len(values)
            self.constants.update(enumerate(values, first))
            self.spend()
        return self.homes[key]

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        """Count the lines that the user's code runs, as `sys.settrace` reports them."""
        if "<traced>" not in frame.f_globals:
            return None
        self.spend()
        return self.on_call


class Path:
    """One run, which must take the `given` decisions first."""

    def __init__(self, recording: Recording, given: list[bool]) -> None:
        self.recording = recording
        self.given = given
        self.taken: list[bool] = []
        self.registers = 0
        self.results: dict[tuple[int, ...], int] = {}
        self.truths: dict[int, bool] = {}

    def emit(self, step: int, target: int, a: int, b: int) -> None:
        """Add an instruction, unless an earlier run has."""
        self.recording.spend()
        if len(self.taken) >= len(self.given):
            self.recording.code += (step, target, a, b)

    def fresh(self, kind: type) -> Symbol:
        """Return a symbol in a new register."""
        self.registers += 1
        self.recording.used = max(self.recording.used, self.registers)
        return Symbol(self, kind, self.registers - 1)

    def argument(self, layout: Layout) -> Any:
        """Return the stand-in for an argument."""
        if layout.kind == TUPLE:
            return tuple(map(self.argument, layout.parts))
        return self.fresh(float if layout.kind == FLOAT else int)

    def lift(self, value: Any) -> Symbol:
        """Return a number as a symbol."""
        if type(value) is Symbol:
            return value
        if type(value) not in (int, float, bool):
            raise Refusal(f"it mixes a number with a {type(value).__name__}")
        if value != value or (type(value) is int and value.bit_length() > 120):
            raise Unfit
        return Symbol(self, type(value), self.recording.constant(value), value)

    def modulus(self, value: int) -> Symbol:
        """Return a constant as `REDUCE` takes it."""
        return Symbol(self, int, self.recording.constant(value, 2**64 // value))

    def record(
        self, kind: type, step: int, a: Symbol, b: Symbol, held: Symbol | None = None
    ) -> Symbol:
        """Return the result of an instruction, which is added unless this path has it already."""
        key = (step, a._register, b._register, -1 if held is None else held._register)
        if key not in self.results:
            target = self.results[key] = self.fresh(kind)._register
            if held is not None:
                self.emit(MOVE, target, held._register, 0)
            self.emit(step, target, a._register, b._register)
        return Symbol(self, kind, self.results[key])

    def decide(self, test: Symbol) -> bool:
        """Return whether an integer is other than 0 on this path."""
        if test._register not in self.truths:
            truth = True
            if len(self.taken) < len(self.given):
                truth = self.given[len(self.taken)]
            else:
                self.recording.forks.append(([*self.taken, False], len(self.recording.code) + 1))
            self.emit(BRANCH, 0, test._register, 0)
            self.taken.append(truth)
            self.truths[test._register] = truth
        return self.truths[test._register]

    def flatten(self, value: Any, layout: Layout) -> list[Symbol]:
        """Return the numbers of a result, which must have a layout."""
        if layout.kind == TUPLE and type(value) is tuple and len(value) == len(layout.parts):
            return [s for pair in zip(value, layout.parts) for s in self.flatten(*pair)]
        kind = getattr(value, "_kind", type(value)) if type(value) is Symbol else type(value)
        if layout.kind == TUPLE or kind is not (float if layout.kind == FLOAT else int):
            raise Unfit
        return [self.lift(value)]


def spelled(layout: Layout) -> str:
    """Return a layout as a message shows it."""
    if layout.kind == TUPLE:
        return "(" + ", ".join(map(spelled, layout.parts)) + ")"
    return "float" if layout.kind == FLOAT else "int"


def record_paths(
    recording: Recording, function: Any, first: Layout, second: Layout, sized: bool
) -> None:
    """Run a vetted function down every path."""
    returns = False
    while recording.forks:
        given, jump = recording.forks.pop()
        if jump >= 0:
            recording.code[jump] = len(recording.code)
        path = Path(recording, given)
        arguments = [path.argument(first), path.argument(second), path.fresh(int)]
        try:
            result = path.flatten(function(*arguments[: 2 + sized]), second)
            path.emit(RETURN, len(result), 0, 0)
            recording.code += [symbol._register for symbol in result]
            returns = True
        except Unfit:
            path.emit(DECLINE, 0, 0, 0)
    if not returns:
        raise Refusal(f"it does not return {spelled(second)} in 64 bits, as it is given")


def translate(function: Any, name: str, first: Layout, second: Layout, sized: bool) -> Program:
    """Return the program of `function(first, second)`, with a length too if `sized`.

    Its result has the second layout. Raises ValueError, with the reason and the line.
    """
    watch = Watch()
    recording = Recording()
    tracer = sys.gettrace()
    try:
        traced = watch.safe(function, "it")
        sys.settrace(recording.on_call)
        try:
            record_paths(recording, traced, first, second, sized)
        finally:
            sys.settrace(tracer)
    except MemoryError:
        raise
    except Exception as error:
        raise ValueError(explained(function, name, error)) from None
    program = Program(recording.code, recording.constants, (first.width, second.width), watch)
    program.commutes = not sized and commutes(recording.code, first.width)
    return program


def vet(function: Any, name: str) -> None:
    """Raise the error of `translate` for a function that no values could make translatable."""
    try:
        Watch().safe(function, "it")
    except Refusal as refusal:
        raise ValueError(explained(function, name, refusal)) from None


def explained(function: Any, name: str, error: Exception) -> str:
    """Say why a function was not translated, and where."""
    code = getattr(function, "__code__", None)
    line = code.co_firstlineno if code else 0
    trace = error.__traceback__
    while trace:
        if "<traced>" in trace.tb_frame.f_globals:
            code, line = trace.tb_frame.f_code, trace.tb_lineno
        trace = trace.tb_next
    reason = f"it can raise {type(error).__name__}"
    if isinstance(error, Refusal):
        reason = error.reason
        if error.code:
            code, line = error.code, error.line
    place = f" ({code.co_filename}, line {line}, in {code.co_name})" if code else ""
    return f"{name} cannot run natively: {reason}{place}"
