"""Recording a function as a program, by running it once for each path through it.

A run takes the true side of each test that it is the first to meet, and leaves the false side for
a later run, which repeats the decisions up to there and records only what follows. For
`a if a > b else b + 1`:

    0  r2 = b < a                     first run
    1  unless r2, go to 3
    2  return a
    3  r3 = b + 1                     second run
    4  return r3

An operation whose result is never used is still recorded, since it might raise. Integer sums and
products cannot, so they wait until they are needed, and a remainder of them is one instruction.
"""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING
from .constants import (
    ADD,
    BRANCH,
    DOT_REDUCE,
    MOST_STEPS,
    MOVE,
    MULTIPLY,
    REDUCE,
    REGISTERS,
)
from .symbols import Refusal, Symbol

if TYPE_CHECKING:
    from types import FrameType
    from typing import Any


class Unfit(Exception):
    """This path needs a number that no register holds."""


class Recording:
    """What the runs share: the `code`, the `constants`, and the `forks` yet to be followed."""

    def __init__(self) -> None:
        self.code: list[int] = []
        self.constants: dict[int, Any] = {}
        self.homes: dict[str, int] = {}
        self.forks: list[tuple[list[bool], int]] = []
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
        self.waiting: dict[int, tuple[int, int, int]] = {}
        self.truths: dict[int, bool] = {}

    def emit(self, step: int, target: int, *registers: int) -> None:
        """Add an instruction, after those that it waits for, unless an earlier run has."""
        for register in registers:
            if register in self.waiting:
                earlier, a, b = self.waiting.pop(register)
                self.emit(earlier, register, a, b)
        self.recording.spend()
        if len(self.taken) >= len(self.given):
            self.recording.code += (step, target, *registers)

    def fresh(self, kind: type) -> Symbol:
        """Return a symbol in a new register."""
        self.registers += 1
        self.recording.used = max(self.recording.used, self.registers)
        return Symbol(self, kind, self.registers - 1)

    def lift(self, value: Any) -> Symbol:
        """Return a number as a symbol."""
        if type(value) is Symbol:
            return value
        if value is None:
            raise TypeError("None is no number")
        if type(value) not in (int, float, bool):
            raise Refusal(f"it mixes a number with a {type(value).__name__}")
        if value != value or (type(value) is int and value.bit_length() > 120):
            raise Unfit
        return Symbol(self, type(value), self.recording.constant(value), value)

    def reduce(self, number: Symbol, modulus: int) -> Symbol:
        """Return an integer modulo a constant."""
        home = self.recording.constant(modulus, 2**64 // modulus)
        if number._register not in self.waiting:
            return self.record(int, REDUCE, number, Symbol(self, int, home))
        step, a, b = self.waiting[number._register]
        one, zero = self.recording.constant(1), self.recording.constant(0)
        factors = [a, b, zero, zero]
        if step == ADD:
            terms = [self.waiting.get(term, (ADD,)) for term in (a, b)]
            pairs = [t[1:] if t[0] == MULTIPLY else (r, one) for t, r in zip(terms, (a, b))]
            factors = [*pairs[0], *pairs[1]]
        result = self.fresh(int)
        self.emit(DOT_REDUCE, result._register, *factors, home, home)
        return result

    def record(
        self, kind: type, step: int, a: Symbol, b: Symbol, held: Symbol | None = None
    ) -> Symbol:
        """Return the result of an instruction, which is added unless this path has it already."""
        key = (step, a._register, b._register, -1 if held is None else held._register)
        if key not in self.results:
            target = self.results[key] = self.fresh(kind)._register
            if held is not None:
                self.emit(MOVE, target, held._register, 0)
            if step in (ADD, MULTIPLY):
                self.recording.spend()
                self.waiting[target] = step, a._register, b._register
            else:
                self.emit(step, target, a._register, b._register)
        return Symbol(self, kind, self.results[key])

    def decide(self, test: Symbol) -> bool:
        """Return whether an integer is other than 0 on this path."""
        if test._register not in self.truths:
            truth = True
            self.emit(BRANCH, 0, test._register, 0)
            if len(self.taken) < len(self.given):
                truth = self.given[len(self.taken)]
            else:
                self.recording.forks.append(([*self.taken, False], len(self.recording.code) - 3))
            self.taken.append(truth)
            self.truths[test._register] = truth
        return self.truths[test._register]
