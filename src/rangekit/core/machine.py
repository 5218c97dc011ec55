"""Machine primitives in their interpreted form; machine.pxd declares the same names in C.

A *word* is a signed 64-bit integer and a *wide* a 128-bit one. Compiled, their arithmetic wraps;
interpreted, it is exact. The forms agree as long as the code compares, divides, widens or returns
only values that really fit, so a stored offset may wrap freely.

Arrays are lists here and pointers in C. Whoever allocates one releases it in `__dealloc__`.
"""

from __future__ import annotations

from _operator import index
from _thread import get_ident
from math import frexp, gcd, ldexp

from .flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

HIGHEST = 9223372036854775807
LOWEST = -HIGHEST - 1  # written so, PyPy keeps it in a machine word
NAN = float("nan")
INFINITY = float("inf")
REACH = 1 << 58  # a slope beyond which no certificate needs to hold
EXPONENTS = [0, *sorted(range(66), key=lambda i: 2**i % 67)]  # powers of two differ modulo 67


def wide(value: int) -> int:
    """Widen a word, so that arithmetic on it has 128 bits."""
    return value


def narrow(value: int) -> int:
    """Keep the low word of a wide."""
    return value


def box(value: int) -> int:
    """Turn a wide into a Python integer."""
    return value


def to_float(bits: Any) -> Any:
    """Read a word that holds a float."""
    return bits


def to_bits(value: Any) -> Any:
    """Put a float in a word."""
    return value


def exponent_of(value: float) -> int:
    """Return a float's exponent plus 1023: 0 for the smallest, 2047 for infinities and NaN."""
    if not abs(value) < INFINITY:
        return 2047
    return max(frexp(value)[1] + 1022, 0) if value else 0


def mantissa_of(value: float) -> int:
    """Return a finite float over 2**(max(exponent_of(value), 1) - 1075), which is an integer."""
    return int(ldexp(value, 1075 - max(exponent_of(value), 1)))


def power_of_two(exponent: int) -> float:
    """Return 2**exponent, for an exponent from -1022 to 1023."""
    return ldexp(1.0, exponent)


def kept(value: float, keep: bool) -> float:
    """Return a float, or else 0, without a branch."""
    return value if keep else 0.0


def wide_to_float(value: int) -> float:
    """Round a wide to the nearest float."""
    return float(value)


def float_to_wide(value: float) -> int:
    """Convert a float that is a whole number, and fits, to a wide."""
    return int(value)


def truncated(value: float) -> int:
    """Round a float that fits a word towards 0."""
    return int(value)


def nearest_float(value: int) -> float:
    """Round an `int` of any size to a float, which may be infinite."""
    return float(value) if abs(value) < 2**1024 - 2**970 else INFINITY if value > 0 else -INFINITY


def ordered_bits(bits: Any) -> Any:
    """Turn the bits of a float into a word that orders as the float does, or back."""
    return bits


def count_ones(value: int) -> int:
    """Count the bits of a word below 2**32. On PyPy, `bin` would be far slower."""
    value -= value >> 1 & 0x55555555
    value = (value & 0x33333333) + (value >> 2 & 0x33333333)
    return ((value + (value >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 63


def as_int(value: Any) -> int:
    """Convert through `__index__` to a plain `int`."""
    return value if type(value) is int else int.__add__(index(value), 0)


def as_wide(value: Any) -> int:
    """Convert through `__index__` to a wide. Compiled, magnitudes stop at 2**120."""
    return value if type(value) is int else as_int(value)


def is_small(value: object) -> bool:
    """Say whether a value is an `int` that `small_value` can read, which needs no call."""
    return type(value) is int and -(2**30) < value < 2**30


def small_value(value: Any) -> int:
    """Read a value that `is_small`."""
    return int(value)


def as_position(value: Any) -> int:
    """Convert an index or one end of a range to a word."""
    number = value if type(value) is int else as_int(value)
    if not LOWEST <= number <= HIGHEST:
        raise IndexError("index out of range")
    return number


def as_start(value: Any) -> int:
    """Convert the start of a range, where None is 0."""
    return 0 if value is None else as_position(value)


def as_stop(value: Any) -> int:
    """Convert the end of a range. Only None, for no limit, gives `HIGHEST`."""
    return HIGHEST if value is None else min(as_position(value), HIGHEST - 1)


def fits(value: int) -> bool:
    """Say whether a wide fits a word."""
    return LOWEST <= value <= HIGHEST


def odd_part(value: int) -> int:
    """Drop the trailing zero bits of a positive word. On PyPy a division would be slower."""
    return value >> trailing_zeros(value)


def trailing_zeros(value: int) -> int:
    """Return the place of the lowest bit of a word that is not 0."""
    return EXPONENTS[(value & -value) % 67]


def prefetch(array: object, at: int) -> None:
    """Start loading an entry into the cache. The place need not exist."""


def bit_length(value: int) -> int:
    """Return the number of bits in a word that is not negative."""
    return value.bit_length()


def below(first: int, second: int) -> int:
    """Return all ones if the first word is less than the second, else 0, without a branch."""
    return (first - second) >> 63 >> 1


def smaller(first: int, second: int) -> int:
    """Return the smaller word. On PyPy `min` would be a branch, and a hard one to predict."""
    gap = first - second
    return second + (gap & gap >> 63 >> 1)


def larger(first: int, second: int) -> int:
    """Return the larger word, as `smaller` does."""
    gap = first - second
    return first - (gap & gap >> 63 >> 1)


def quotient(dividend: int, divisor: int) -> int:
    """Divide a word that is not negative by a positive one."""
    return dividend // divisor


def floor_mod(dividend: int, divisor: int) -> int:
    """Return a wide modulo a positive wide."""
    return dividend % divisor


def floor_div(dividend: int, divisor: int) -> int:
    """Divide a wide by a positive word, rounding down."""
    return dividend // divisor


def divides(divisor: int, value: int) -> bool:
    """Say whether a word is a multiple of another. Only 0 is a multiple of 0."""
    return not (value % divisor if divisor else value)


def word_gcd(left: int, right: int) -> int:
    """Return the greatest common divisor of two words. Compiled, 2**63 wraps."""
    return gcd(left, right)


def specialised(kernel: Any, choice: int, words: list[Any], a: int, b: int, c: int, d: int) -> Any:
    """Call a kernel. Compiled, it is inlined for each `choice` up to 8, and never tests that."""
    return kernel(choice, words, a, b, c, d)


def new_words(count: int) -> list[Any]:
    """Allocate words, all zero."""
    return [0] * count


new_int32s = new_words  # 32 bits each
new_wides = new_words


def aligned_words(words: list[Any]) -> list[Any]:
    """Return an array from its first cache line on, which skips less than 64 bytes."""
    return words


aligned_int32s = aligned_words


def new_floats(count: int) -> list[float]:
    """Allocate floats, all zero."""
    return [0.0] * count


def words_of(floats: list[float]) -> list[Any]:
    """Return the same array, to be read as words."""
    return floats


def floats_of(words: list[Any]) -> list[float]:
    """Return the same array, to be read as floats."""
    return words


def floats_in(array: Any, count: int, writable: bool) -> Any:
    """Return the floats of a contiguous array of at least `count`, which must be kept alive."""
    return memoryview(array) if hasattr(array, "dtype") else array


def words_in(array: Any, count: int) -> Any:
    """Return the words of a contiguous array of 64-bit items. Write only to one of our own."""
    return floats_in(array, count, False)


def resized(words: list[Any], count: int) -> list[Any]:
    """Return the array with a new length. Added words hold anything."""
    return words[:count] if count <= len(words) else words + [0] * (count - len(words))


def move(target: list[Any], at: int, source: list[Any], start: int, count: int) -> None:
    """Copy `count` entries; the two places may overlap."""
    target[at : at + count] = source[start : start + count]


def sum_fits(first: int, second: int) -> bool:
    """Say whether the sum of two words is a word."""
    return fits(first + second)


def product_fits(first: int, second: int) -> bool:
    """Say whether the product of two words is a word."""
    return fits(first * second)


def still_has(function: Any, code: object, defaults: object) -> bool:
    """Say whether a Python function has this very code and these very defaults."""
    return function.__code__ is code and function.__defaults__ is defaults


def tuple_size(items: Any) -> int:
    """Return the length of a tuple, whatever its class overrides."""
    return tuple.__len__(items)


def tuple_item(items: Any, at: int) -> Any:
    """Return an item of a tuple, whatever its class overrides."""
    return tuple.__getitem__(items, at)


def set_module(kind: type, module: str, name: str) -> None:
    """Give a class another module, and with it another full `name`."""
    kind.__module__ = module


def untrack(value: object) -> None:
    """Compiled: hide from the collector an object that cannot be in a cycle."""


def track(value: object) -> None:
    """Compiled: undo `untrack`."""


def thread_id() -> int:
    """Return a number, never 0, that no other living thread has."""
    return get_ident()


def check_signals() -> None:
    """Run the handlers of any signals that have come. Here the interpreter does it."""


def release(block: object) -> None:
    """Free an array. Here the garbage collector does it."""


def transfer(words: list[Any], at: int, count: int, array: Any, to_array: bool) -> None:
    """Copy between the words from `at` on and a contiguous array of `count` 64-bit items."""
    if to_array:
        array[:] = words[at : at + count]
    else:
        words[at : at + count] = array.tolist()
