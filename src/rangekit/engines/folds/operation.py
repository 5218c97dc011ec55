"""A user's function, and the quickest way that is known to run it.

There are three: a built-in kernel for `min`, `operator.add` and the like; a `Routine` that the
translator made from its code; and calling it, which is always right. The first two work on words,
and may decline any one case, which is then called.
"""

from __future__ import annotations

from _operator import add, and_, or_, xor
from math import gcd

from ...core.flags import ARRAYS, COMPILED, TYPE_CHECKING
from ...interop.arrays import is_numpy

if ARRAYS:
    from .ufuncs import ExactUfunc
if not COMPILED:
    from .constants import (
        FLOAT_ADD,
        FLOAT_MAX,
        FLOAT_MIN,
        INT_ADD,
        INT_AND,
        INT_GCD,
        INT_MAX,
        INT_MIN,
        INT_OR,
        INT_XOR,
        NO_KERNEL,
    )
if TYPE_CHECKING:
    from typing import Any

    from ..translate.constants import BOOLEAN, EXTENDED, FLOAT, INTEGER
    from ..translate.layout import Layout
    from ..translate.routine import Routine
    from ..translate.usage import Usage, usage_of


# `native=True` for a pickle or a copy, which must open even if it cannot be translated.
RESTORED = object()
BUILT_IN = set(map(id, (min, max, add, gcd, and_, or_, xor)))  # these have kernels for integers


class Operation:
    """`given` is what the user passed. `function` is what to call; it acts as `meaning`."""

    def __init__(self, given: Any, name: str, native: object) -> None:
        if not callable(given):
            raise TypeError(f"{name} must be callable")
        self.given = self.function = self.meaning = given
        self.name = name
        if native is not None and native is not RESTORED and type(native) is not bool:
            raise TypeError("native must be None, True or False")
        self.native = native if native is None else bool(native)
        self.strict = native is True
        if COMPILED:
            self.routine: Routine = None  # type: ignore[assignment]
            self.known_usage: Usage = None  # type: ignore[assignment]
        if ARRAYS and is_numpy(given, "ufunc"):
            self.function = ExactUfunc(given)
            self.meaning = self.function.meaning or given
        self.built_in = id(self.meaning) in BUILT_IN
        if not COMPILED:
            self.selects = native is not False and (self.meaning is min or self.meaning is max)

    def usage(self) -> Usage:
        """Return what all containers of this function share."""
        if self.known_usage is None:
            self.known_usage = usage_of(self.meaning)
        return self.known_usage

    def kernel(self, layout: Layout) -> int:
        """Return the built-in kernel for values of a layout, if there is one."""
        meaning = self.meaning
        if self.native is False or layout is None:
            return NO_KERNEL
        kind = layout.kind
        if kind in (INTEGER, FLOAT, BOOLEAN, EXTENDED):
            if meaning is min:
                return FLOAT_MIN if kind == FLOAT else INT_MIN
            if meaning is max:
                return FLOAT_MAX if kind == FLOAT else INT_MAX
        if kind in (INTEGER, FLOAT) and meaning is add:
            return FLOAT_ADD if kind == FLOAT else INT_ADD
        if kind == INTEGER and meaning is gcd:
            return INT_GCD
        if kind in (INTEGER, BOOLEAN):
            if meaning is xor:
                return INT_XOR
            if meaning is and_:
                return INT_AND
            if meaning is or_:
                return INT_OR
        return NO_KERNEL
