"""Stand-ins for numbers. Arithmetic on one records an instruction and gives another.

A `Symbol` has a type, `int`, `float` or `bool`, and behaves as Python's does. Asking for its truth
forks the path. Asking for its actual value is refused.
"""

from __future__ import annotations

import builtins
import math
from _operator import (
    add,
    and_,
    eq,
    floordiv,
    lshift,
    mod,
    mul,
    ne,
    neg,
    or_,
    rshift,
    sub,
    truediv,
    xor,
)

from ...core.flags import TYPE_CHECKING
from . import constants

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, NoReturn, Protocol

    class Path(Protocol):
        """What a symbol needs of the run that it belongs to."""

        def lift(self, value: object) -> Symbol: ...
        def reduce(self, number: Symbol, modulus: int) -> Symbol: ...
        def decide(self, test: Symbol) -> bool: ...
        def record(
            self, kind: type, step: int, a: Symbol, b: Symbol, held: Symbol | None = None
        ) -> Symbol: ...


class Refusal(Exception):
    """Why a function cannot be translated, and where in the user's code."""

    def __init__(self, reason: str, code: Any = None, line: int = 0) -> None:
        self.reason = reason
        self.code = code
        self.line = line


def refuse(reason: str) -> Callable[..., NoReturn]:
    """Return a method that refuses."""

    def method(*_: object) -> NoReturn:
        raise Refusal(reason)

    return method


def both_ways(function: Callable[[Symbol, Symbol], Any]) -> tuple[Any, Any]:
    """Return the methods of an operator, plain and reflected."""
    return (
        lambda self, other: function(self, self._path.lift(other)),
        lambda self, other: function(self._path.lift(other), self),
    )


def real(a: Symbol) -> Symbol:
    """Convert to a float."""
    return a if a._kind is float else a._path.record(float, constants.TO_FLOAT, a, a)


def arithmetic(on_integers: int, on_floats: int | None) -> Callable[[Symbol, Symbol], Symbol]:
    """Return an operator that gives an integer for two integers, and else a float."""

    def function(a: Symbol, b: Symbol) -> Symbol:
        if float not in (a._kind, b._kind):
            logical = (
                a._kind is b._kind is bool and constants.BIT_AND <= on_integers <= constants.BIT_XOR
            )
            return a._path.record(bool if logical else int, on_integers, a, b)
        if on_floats is None:
            raise Refusal("it uses a float where an integer belongs")
        return a._path.record(float, on_floats, real(a), real(b))

    return function


def divide(a: Symbol, b: Symbol) -> Symbol:
    if float in (a._kind, b._kind):
        return a._path.record(float, constants.REAL_DIVIDE, real(a), real(b))
    return a._path.record(float, constants.RATIO, a, b)


def modulo(a: Symbol, b: Symbol) -> Symbol:
    if a._kind is not float and type(b._known) is int and 2 < b._known < 2**62:
        return a._path.reduce(a, b._known)
    return arithmetic(constants.MODULO, constants.REAL_MODULO)(a, b)


def raised(a: Symbol, b: Symbol) -> Symbol:
    if type(b._known) is int and b._known < 0:
        a = real(a)
    return arithmetic(constants.POWER, constants.REAL_POWER)(a, b)


def comparison(on_integers: int, on_floats: int) -> Callable[[Symbol, Symbol], Symbol]:
    """Return `<`, `<=` or `==`. An integer is compared with a float exactly."""

    def function(a: Symbol, b: Symbol) -> Symbol:
        path = a._path
        if a._kind is b._kind is float:
            return path.record(bool, on_floats, a, b)
        if b._kind is float:
            a, b = path.record(int, constants.COMPARE_MIXED, a, b), path.lift(0)
        elif a._kind is float:
            a, b = path.lift(0), path.record(int, constants.COMPARE_MIXED, b, a)
        return path.record(bool, on_integers, a, b)

    return function


equal = comparison(constants.EQUAL, constants.REAL_EQUAL)
floored = arithmetic(constants.FLOOR_DIVIDE, constants.REAL_FLOOR_DIVIDE)


class Symbol:
    """The number in a register of a path. `_known` is its value if it is a constant."""

    __slots__ = ("_kind", "_known", "_path", "_register")

    def __init__(self, path: Path, kind: type, register: int, known: object = None) -> None:
        self._path = path
        self._kind = kind
        self._register = register
        self._known = known

    __add__, __radd__ = both_ways(arithmetic(constants.ADD, constants.REAL_ADD))
    __sub__, __rsub__ = both_ways(arithmetic(constants.SUBTRACT, constants.REAL_SUBTRACT))
    __mul__, __rmul__ = both_ways(arithmetic(constants.MULTIPLY, constants.REAL_MULTIPLY))
    __truediv__, __rtruediv__ = both_ways(divide)
    __floordiv__, __rfloordiv__ = both_ways(floored)
    __mod__, __rmod__ = both_ways(modulo)
    __divmod__, __rdivmod__ = both_ways(lambda a, b: (floored(a, b), modulo(a, b)))
    __pow__, __rpow__ = both_ways(raised)
    __lshift__, __rlshift__ = both_ways(arithmetic(constants.SHIFT_LEFT, None))
    __rshift__, __rrshift__ = both_ways(arithmetic(constants.SHIFT_RIGHT, None))
    __and__, __rand__ = both_ways(arithmetic(constants.BIT_AND, None))
    __or__, __ror__ = both_ways(arithmetic(constants.BIT_OR, None))
    __xor__, __rxor__ = both_ways(arithmetic(constants.BIT_XOR, None))
    __lt__, __gt__ = both_ways(comparison(constants.LESS, constants.REAL_LESS))
    __le__, __ge__ = both_ways(comparison(constants.AT_MOST, constants.REAL_AT_MOST))
    __int__ = __float__ = refuse("an index or a count depends on the values")
    __hash__ = __repr__ = __str__ = __format__ = refuse("it uses a value as other than a number")

    def __eq__(self, other: object) -> Any:
        return False if other is None else equal(self, self._path.lift(other))

    def __ne__(self, other: object) -> Any:
        return (self == other) ^ True

    def __index__(self) -> int:
        if self._kind is not bool:
            raise Refusal("an index or a count depends on the values")
        return int(bool(self))

    def __getattr__(self, name: str) -> NoReturn:
        raise Refusal(f"it uses the attribute {name}")

    def __neg__(self) -> Any:
        return self * -1.0 if self._kind is float else 0 - self

    def __pos__(self) -> Any:
        return self + 0 if self._kind is bool else self

    def __invert__(self) -> Any:
        if self._kind is not int:
            raise Refusal("it inverts what is no integer")
        return -1 - self

    def __abs__(self) -> Symbol:
        if self._kind is float:
            return self._path.record(float, constants.REAL_ABSOLUTE, self, self)
        return self._path.record(int, constants.LARGER, self, -self)

    def __bool__(self) -> bool:
        return self._path.decide(self != 0.0 if self._kind is float else self)


def lifted(values: tuple[Any, ...]) -> list[Symbol]:
    """Return numbers as symbols, if one of them is a symbol; else nothing."""
    for value in values:
        if type(value) is Symbol:
            return [value._path.lift(other) for other in values]
    return []


def selector(builtin: Any, on_integers: int, on_floats: int) -> Any:
    """Return `min` or `max`. On numbers of one type it selects, and so does not fork the path."""

    def select(*values: Any, **options: Any) -> Any:
        items = tuple(values[0]) if len(values) == 1 else values
        kinds = {getattr(item, "_kind", type(item)) for item in items}
        if options or kinds not in ({int}, {float}) or not (symbols := lifted(items)):
            return builtin(items, **options) if len(values) == 1 else builtin(*values, **options)
        best, *rest = symbols
        for other in rest:
            best = best._path.record(
                best._kind, on_integers if int in kinds else on_floats, best, other
            )
        return best

    return select


def symbolic_gcd(*values: Any) -> Any:
    if not (symbols := lifted(values)):
        return math.gcd(*values)
    common = symbols[0] if len(symbols) > 1 else symbols[0]._path.lift(0)
    for other in symbols[len(symbols) > 1 :]:
        common = arithmetic(constants.GCD, None)(common, other)
    return common


def symbolic_pow(base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is None or not (symbols := lifted((base, exp, mod))):
        return base**exp if mod is None else pow(base, exp, mod)
    if any(symbol._kind is float for symbol in symbols):
        raise Refusal("it uses a float where an integer belongs")
    return symbols[0]._path.record(int, constants.POWER_MODULO, *symbols)


def symbolic_sum(values: Iterable[Any], /, start: Any = 0) -> Any:
    items = list(values)
    if any(getattr(item, "_kind", type(item)) is float for item in (*items, start)):
        raise Refusal("how sum rounds floats depends on the version of Python; use +")
    return sum(items, start)


def symbolic_sqrt(value: Any, /) -> Any:
    if type(value) is not Symbol:
        return math.sqrt(value)
    return value._path.record(float, constants.REAL_ROOT, real(value), real(value))


def symbolic_int(value: Any, /) -> Any:
    if type(value) is not Symbol:
        return int(value)
    return value + 0 if value._kind is not float else refuse("it rounds a float to an integer")()


def short_range(*ends: Any) -> range:
    if len(range(*ends)[: constants.MOST_STEPS + 1]) > constants.MOST_STEPS:
        raise Refusal("it is too large")
    return range(*ends)


# What a function may call, and what the traced copy calls instead. Most need no substitute.
PURE = "abs all any divmod enumerate list map reversed sorted tuple zip"
SUBSTITUTES: dict[Any, Any] = {
    **{function: function for function in map(vars(builtins).get, PURE.split())},
    **{
        f: f
        for f in (
            add,
            and_,
            eq,
            ne,
            floordiv,
            lshift,
            mod,
            mul,
            neg,
            or_,
            rshift,
            sub,
            truediv,
            xor,
        )
    },
    min: selector(min, constants.SMALLER, constants.REAL_SMALLER),
    max: selector(max, constants.LARGER, constants.REAL_LARGER),
    math.gcd: symbolic_gcd,
    math.sqrt: symbolic_sqrt,
    math.isinf: lambda value, /: abs(value * 1.0) == math.inf,
    math.isfinite: lambda value, /: abs(value * 1.0) < math.inf,
    bool: lambda value=False, /: value != 0 if type(value) is Symbol else bool(value),
    pow: symbolic_pow,
    sum: symbolic_sum,
    int: symbolic_int,
    float: lambda value, /: real(value) if type(value) is Symbol else float(value),
    range: short_range,
}
