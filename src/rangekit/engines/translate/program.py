"""A translated function: code for each pair of shapes that its arguments have had."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.addresses import class_version
    from ...core.machine import (
        as_position,
        as_wide,
        fits,
        narrow,
        new_wides,
        new_words,
        release,
        resized,
        still_has,
        to_bits,
        wide,
    )
    from .constants import MOST_SHAPES, REFUSED, REGISTERS, UNION, UNTRACED, WORTH_TRACING
    from .instructions import execute
    from .routine import Routine
if TYPE_CHECKING:
    from typing import Any

    from .layout import Layout


def version_of(cls: Any) -> int:
    """Return the `class_version` of a class, which a lookup in it makes valid."""
    cls._fields  # noqa: B018
    return class_version(cls)


def load_argument(registers: list[int], at: int, words: list[int], start: int, count: int) -> None:
    """Copy an argument. Most have one word or two, which a vector loop would slow."""
    registers[at] = words[start]
    registers[at + count - 1] = words[start + count - 1]
    for k in range(1, count - 1):
        registers[at + k] = words[start + k]


class Program(Routine):
    """`starts` has the place in `code` for each pair of tags. The `tracer` writes the code.

    It runs on `words` while that mostly works, which `credit` measures, and else on `wides`.
    """

    def __dealloc__(self) -> None:
        release(self.code)
        release(self.starts)
        release(self.words)
        release(self.wides)

    def __init__(self, tracer: Any, first: Layout, second: Layout) -> None:
        self.code: list[int] = new_words(1)
        self.starts: list[int] = new_words(MOST_SHAPES * MOST_SHAPES)
        self.words: list[int] = new_words(REGISTERS)
        self.wides: list[int] = new_wides(REGISTERS)
        self.tracer = tracer
        self.entries = tracer.watch.entries
        self.attributes = tracer.watch.attributes
        self.functions = tracer.watch.functions
        self.classes = tracer.watch.classes
        self.absent = tracer.watch.ABSENT
        self.restart(first, second)

    def restart(self, first: Layout, second: Layout) -> None:
        """Forget the code, which was for other layouts or knew fewer shapes of result."""
        for pair in range(MOST_SHAPES * MOST_SHAPES):
            self.starts[pair] = UNTRACED
        self.commutes = False
        self.credit = 64
        self.tracer.restart(first, second)
        self.first = first
        self.second = second
        self.shapes = len(second.parts)

    def install(self, pair: int, start: int) -> None:
        """Take the tracer's code, now that it has that of one more pair."""
        code = self.tracer.code
        self.code = resized(self.code, len(code))
        for i in range(start, len(code)):
            self.code[i] = code[i]
        for place, value in self.tracer.constants.items():
            register = as_position(place)
            self.wides[register] = wide(to_bits(value)) if type(value) is float else as_wide(value)
            self.words[register] = narrow(self.wides[register])
            if not fits(self.wides[register]):
                self.credit = 0
        self.commutes = self.tracer.commutes()
        self.starts[pair] = start

    def pair_of(self, first_tag: int, second_tag: int) -> int:
        """Return the place in `starts` for two arguments."""
        pair = first_tag * MOST_SHAPES if self.first.kind == UNION else 0
        return pair + second_tag if self.second.kind == UNION else pair

    def learn(self, first: Layout, second: Layout, first_tag: int, second_tag: int) -> bool:
        if first is not self.first or second is not self.second or len(second.parts) != self.shapes:
            self.restart(first, second)
        pair = self.pair_of(first_tag, second_tag)
        if self.starts[pair] >= REFUSED:
            return False
        self.starts[pair] -= 1
        if second.kind == UNION and self.shapes > 4 and self.starts[pair] > -WORTH_TRACING:
            return False
        start = self.tracer.try_pair(pair // MOST_SHAPES, pair % MOST_SHAPES)
        if start < 0:
            self.starts[pair] = REFUSED
            return False
        self.install(pair, start)
        return True

    def own_for(self, first: Layout, second: Layout) -> Routine:
        if not self.shared or (first is self.first and second is self.second):
            return self
        return Program(self.tracer.twin(), first, second)

    def is_current(self) -> bool:
        for names, name, value in self.entries:
            if names.get(name, self.absent) is not value:
                return False
        for function, code, defaults in self.functions:
            if not still_has(function, code, defaults):
                return False
        for cls, version in self.classes:
            if not version or class_version(cls) != version:  # CPython may run out of versions
                return False
        try:
            for owner, name, value in self.attributes:
                if getattr(owner, name) is not value:
                    return False
        except ValueError:  # a closure's variable was deleted
            return False
        return True

    def run(
        self,
        out: list[int],
        at: int,
        first: list[int],
        i: int,
        second: list[int],
        j: int,
        length: int,
    ) -> bool:
        place = self.starts[self.pair_of(first[i], second[j])]
        if place < 0:
            return False
        words = self.words
        start = self.first.width
        end = start + self.second.width
        load_argument(words, 0, first, i, start)
        load_argument(words, start, second, j, end - start)
        words[end] = length
        if self.credit > 0:
            if execute(self.code, place, words, out, at, 0):
                self.credit += self.credit < 1024
                return True
            self.credit -= 4
        for k in range(end + 1):
            self.wides[k] = words[k]
        return execute(self.code, place, self.wides, out, at, 63)
