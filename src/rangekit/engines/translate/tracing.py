"""Tracing a function for each pair of shapes that its arguments have, when that first occurs."""

from __future__ import annotations

import sys
from copy import copy

from ...core.flags import TYPE_CHECKING
from .constants import BOOLEAN, DECLINE, FLOAT, INTEGER, NONE, RETURN, TUPLE, UNION
from .layout import layout_of
from .program import Program
from .recording import Path, Recording, Unfit
from .routine import Untranslatable
from .symbols import Refusal, Symbol
from .symmetry import commutes
from .tables import TupleTable
from .vetting import Watch

if TYPE_CHECKING:
    from typing import Any

    from .layout import Layout

TYPES = {INTEGER: int, FLOAT: float, BOOLEAN: bool, NONE: int}
# Besides the traced copy, only the code of these packages runs during a translation.
OWN_CODE = {"rangekit", "collections", "dis", "enum", "keyword", "opcode", "namedtuple_Traced"}


def is_interruption(error: Exception) -> bool:
    """Say whether an error is not the function's: a lack of memory, or a signal handler's."""
    trace = error.__traceback__
    while trace:
        names = trace.tb_frame.f_globals
        package = str(names.get("__name__")).partition(".")[0]
        if "<traced>" not in names and package not in OWN_CODE:
            return True
        trace = trace.tb_next
    return isinstance(error, MemoryError)


def shapes_of(layout: Layout) -> list[Layout]:
    """Return the shapes that a layout can hold."""
    return layout.parts if layout.kind == UNION else [layout]


def is_same(first: Layout, second: Layout) -> bool:
    """Say whether two shapes are the same."""
    alike = (first.kind, first.cls, len(first.parts)) == (
        second.kind,
        second.cls,
        len(second.parts),
    )
    return alike and all(map(is_same, first.parts, second.parts))


def holds_none(layout: Layout) -> bool:
    return layout.kind == NONE or any(map(holds_none, layout.parts))


def leaves(value: Any) -> list[Any]:
    """Return the numbers of a value in order, with 0 for None."""
    if isinstance(value, tuple):
        return [leaf for item in tuple.__iter__(value) for leaf in leaves(item)]
    return [0 if value is None else value]


class Tracer:
    """Records `function(first, second)`, with a length too if `sized`.

    Its result has the second layout. A path whose result has another shape declines.
    """

    def __init__(self, function: Any, sized: bool) -> None:
        self.watch = Watch()
        self.function = self.watch.safe(function, "it")
        self.sized = sized

    def twin(self) -> Tracer:
        """Return a tracer of the same function, that can restart without disturbing this one."""
        return copy(self)

    def restart(self, first: Layout, second: Layout) -> None:
        """Begin again, for two layouts."""
        self.recording = Recording()
        self.code = self.recording.code
        self.constants = self.recording.constants
        self.layouts = first, second

    def commutes(self) -> bool:
        """Say whether the order of the arguments is proved not to matter."""
        first = self.layouts[0]
        return not self.sized and first.kind != UNION and commutes(self.code, first.width)

    def argument(self, path: Path, layout: Layout, tag: int) -> Any:
        """Return the stand-in for an argument, which takes the next registers."""
        if layout.kind == UNION:
            end = path.registers + layout.width
            path.registers += 1
            value = self.argument(path, layout.parts[tag], 0)
            path.registers = end
            return value
        if layout.kind == TUPLE:
            items = tuple(self.argument(path, part, 0) for part in layout.parts)
            return (
                items
                if layout.cls is tuple
                else tuple.__new__(self.watch.stand_in(layout.cls), items)
            )
        symbol = path.fresh(TYPES[layout.kind])
        return None if layout.kind == NONE else symbol

    def example(self, value: Any) -> Any:
        """Return a real value of the shape that a traced one has."""
        if type(value) is Symbol:
            return value._kind()
        classes = {
            tuple: tuple,
            TupleTable: tuple,
            **{b: a for a, b in self.watch.stand_ins.items()},
        }
        if type(value) in classes:
            return tuple.__new__(classes[type(value)], map(self.example, tuple.__iter__(value)))
        return value

    def finish(self, path: Path, result: Any) -> None:
        """Record the end of a path."""
        shape = layout_of(self.example(result), 0)
        if shape is None:
            raise Unfit
        self.returns = True
        second = self.layouts[1]
        for tag, known in enumerate(shapes_of(second)):
            if is_same(shape, known):
                numbers = [tag] * (second.kind == UNION) + leaves(result)
                registers = [path.lift(number)._register for number in numbers]
                path.emit(RETURN, len(registers), registers[0], registers[0], *registers)
                return
        raise Unfit

    def trace_paths(self, tags: tuple[int, int], tolerant: bool) -> None:
        """Run the function down every path. If `tolerant`, one that raises only declines."""
        recording = self.recording
        recording.steps = 0
        recording.forks = [([], -1)]
        self.returns = False
        while recording.forks:
            given, jump = recording.forks.pop()
            if jump >= 0:
                recording.code[jump] = len(recording.code)
            path = self.watch.path = Path(recording, given)
            arguments = [self.argument(path, *pair) for pair in zip(self.layouts, tags)]
            arguments.append(path.fresh(int))
            try:
                self.finish(path, self.function(*arguments[: 2 + self.sized]))
            except (Unfit, ArithmeticError, LookupError, TypeError, AttributeError) as error:
                if is_interruption(error) or not (tolerant or type(error) is Unfit):
                    raise
                path.emit(DECLINE, 0, 0, 0)
        if not self.returns and not tolerant:
            raise Refusal("it does not return a number, None or a tuple of such")

    def trace_pair(self, tags: tuple[int, int], tolerant: bool) -> int:
        """Record the code for a pair of shapes; return where it starts."""
        start = len(self.code)
        earlier = sys.gettrace()
        sys.settrace(self.recording.on_call)
        try:
            self.trace_paths(tags, tolerant)
        except BaseException:
            del self.code[start:]
            raise
        finally:
            sys.settrace(earlier)
        return start

    def try_pair(self, first_tag: int, second_tag: int) -> int:
        """Record the code for a later pair; return where it starts, or -1 if it must be called."""
        try:
            return self.trace_pair((first_tag, second_tag), True)
        except Exception as error:
            if is_interruption(error):
                raise
            return -1


def translate(function: Any, name: str, first: Layout, second: Layout, sized: bool) -> Program:
    """Return the program of a function, or raise Untranslatable with the reason and the line."""
    try:
        tracer = Tracer(function, sized)
        program = Program(tracer, first, second)
        program.install(0, tracer.trace_pair((0, 0), holds_none(first) or holds_none(second)))
    except Exception as error:
        if is_interruption(error):
            raise
        raise Untranslatable(explained(function, name, error)) from None
    return program


def vet(function: Any, name: str) -> None:
    """Raise ValueError for a function that no values could make translatable."""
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
