# cython: cdivision=True
"""The register machine that runs a translated function.

A register holds an integer, or the bits of a float that is not NaN. A program runs on registers
that are words and, if a number outgrows those, again on wides, so that `(a*b + c*d) % m` needs no
care. Wherever Python would raise, or a number passes 127 bits, it declines and writes nothing.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from math import copysign, fabs, floor, fmod, isfinite, pow, sqrt

    from ...core.addresses import item_at, kind_at, length_at, word_at
    from ...core.machine import (
        below,
        fits,
        floor_div,
        floor_mod,
        narrow,
        product_fits,
        sum_fits,
        to_bits,
        to_float,
        wide,
        word_gcd,
    )
    from .constants import (
        ADD,
        AT_MOST,
        BIT_AND,
        BIT_OR,
        BIT_XOR,
        BRANCH,
        COMPARE_MIXED,
        DOT_REDUCE,
        EQUAL,
        FLOOR_DIVIDE,
        GCD,
        INTEGER_ITEM,
        ITEM_KIND,
        LARGER,
        LENGTH,
        LESS,
        MODULO,
        MOVE,
        MULTIPLY,
        POWER,
        POWER_MODULO,
        RATIO,
        REAL_ABSOLUTE,
        REAL_ADD,
        REAL_AT_MOST,
        REAL_DIVIDE,
        REAL_EQUAL,
        REAL_FLOOR_DIVIDE,
        REAL_LARGER,
        REAL_LESS,
        REAL_MULTIPLY,
        REAL_POWER,
        REAL_ROOT,
        REAL_SMALLER,
        REAL_SUBTRACT,
        REDUCE,
        RETURN,
        SHIFT_LEFT,
        SHIFT_RIGHT,
        SMALLER,
        SUBTRACT,
        TO_FLOAT,
    )


def beyond() -> int:
    """Return a wide that no register may hold. A step gives it in order to decline."""
    return wide(1) << 126


def product(a: int, b: int) -> int:
    """Multiply two registers, of which one at least must be a word."""
    if fits(a) and fits(b):
        return wide(narrow(a)) * narrow(b)
    small = a if fits(a) else b
    large = b if fits(a) else a
    return (
        a * b
        if fits(small) and fits(small * ((large >> 63) + 1) * 4) and fits(small * 4)
        else beyond()
    )


def power(base: int, exponent: int, modulus: int) -> int:
    """Raise a word to a power, by squaring; modulo a positive word, unless that is 0."""
    result = wide(1)
    while exponent:
        if exponent & 1:
            result = floor_mod(result * base, modulus) if modulus else product(result, base)
        exponent >>= 1
        if exponent:
            base = floor_mod(base * base, modulus) if modulus else product(base, base)
        if not -beyond() <= result < beyond() or not -beyond() <= base < beyond():
            return beyond()
    return floor_mod(result, modulus) if modulus else result


def integer_step(step: int, a: int, b: int, held: int) -> int:
    """Run one of the rarer instructions on integers. `held` is what its target holds."""
    if step == SHIFT_RIGHT and b >= 0:
        return a >> min(b, wide(127))
    if step == SHIFT_LEFT and 0 <= b < 126 and -(beyond() >> b) <= a < beyond() >> b:
        return a * (wide(1) << b)
    if step == MODULO and b:
        return floor_mod(a, b) if b > 0 else -floor_mod(-a, -b)
    if step == FLOOR_DIVIDE and b and fits(b) and fits(-b):
        return floor_div(a, narrow(b)) if b > 0 else floor_div(-a, narrow(-b))
    if step == GCD and fits(a) and fits(b):
        common = wide(word_gcd(narrow(a), narrow(b)))
        return max(common, -common)
    if step == POWER and b >= 0:
        return power(a, b, 0)
    if step == POWER_MODULO and b >= 0 and held > 0 and fits(held):
        return power(floor_mod(a, held), b, held)
    return beyond()


def divide_floats(x: float, y: float, want_rest: bool) -> float:
    """Return one part of `divmod(x, y)`, rounded as Python rounds it. `y` is not 0."""
    rest = fmod(x, y)
    whole = (x - rest) / y
    if not rest:
        rest = copysign(0.0, y)
    elif (y < 0) != (rest < 0):
        rest += y
        whole -= 1.0
    if want_rest:
        return rest
    if not whole:
        return copysign(0.0, x / y)
    return floor(whole) + 1.0 if whole - floor(whole) > 0.5 else floor(whole)


def real_step(step: int, a: int, b: int) -> int:
    """Run an instruction on floats."""
    x = to_float(narrow(a))
    y = to_float(narrow(b))
    exact = wide(1) << 53
    if step == REAL_ADD:
        x += y
    elif step == REAL_SUBTRACT:
        x -= y
    elif step == REAL_MULTIPLY:
        x *= y
    elif step == REAL_SMALLER:
        x = y if y < x else x
    elif step == REAL_LARGER:
        x = y if y > x else x
    elif step == REAL_LESS:
        return 1 if x < y else 0
    elif step == REAL_AT_MOST:
        return 1 if x <= y else 0
    elif step == REAL_EQUAL:
        return 1 if x == y else 0
    elif step == REAL_ABSOLUTE:
        x = fabs(x)
    elif step == TO_FLOAT or step == COMPARE_MIXED:
        if not fits(a):
            return beyond()
        x = narrow(a)
        if step == COMPARE_MIXED:  # rounding keeps order, but can make a tie
            return (x > y) - (x < y) if x != y or -exact <= a <= exact else beyond()
    elif step == RATIO:
        if not b or not -exact <= a <= exact or not -exact <= b <= exact:
            return beyond()
        x = narrow(a)
        y = narrow(b)
        x /= y
    elif step == REAL_ROOT:
        if x < 0:
            return beyond()
        x = sqrt(x)
    elif step == REAL_POWER:
        if not isfinite(x) or not isfinite(y) or (x < 0 and y != floor(y)) or (x == 0 and y < 0):
            return beyond()
        x = pow(x, y)
        if not isfinite(x) or 0 < fabs(x) < 1e-307:
            return beyond()
    elif y == 0:
        return beyond()
    elif step == REAL_DIVIDE:
        x /= y
    else:
        x = divide_floats(x, y, step != REAL_FLOOR_DIVIDE)
    return wide(to_bits(x)) if x == x else beyond()


def table_step(step: int, address: int, index: int) -> int:
    """Run an instruction on a list or a tuple."""
    length = length_at(address)
    if step == LENGTH:
        return length
    if not -length <= index < length:
        return beyond()
    item = item_at(address, narrow(index + length if index < 0 else index))
    if step == ITEM_KIND:
        return INTEGER_ITEM + kind_at(item)
    return wide(word_at(item)) if step == INTEGER_ITEM + kind_at(item) else beyond()


def reduced(number: int, modulus: int, reciprocal: int) -> int:
    """Return a word that is not negative modulo another, by Barrett's method."""
    guess = narrow(wide(number) * reciprocal >> 64)  # short by 1 at most
    rest = number - guess * modulus
    return rest - (modulus & ~below(rest, modulus))


def dot_modulo(a: int, b: int, c: int, d: int, modulus: int) -> int:
    """Return `(a*b + c*d) % modulus` for any registers."""
    first = product(a, b)
    second = product(c, d)
    if first == beyond() or second == beyond():
        return beyond()
    return floor_mod(first + second, modulus)


def execute(
    code: list[int], place: int, registers: list[int], out: list[int], at: int, limit: int
) -> bool:
    """Run from a place, on registers that hold integers below `2**(63 + limit)`."""
    while True:
        step = code[place]
        target = code[place + 1]
        a = registers[code[place + 2]]
        b = registers[code[place + 3]]
        place += 4
        if step == DOT_REDUCE:
            c = registers[code[place]]
            d = registers[code[place + 1]]
            m = code[place + 2]
            place += 4
            if not (a | b | c | d) >> 31:
                total = narrow(a * b + c * d)
                registers[target] = reduced(total, narrow(registers[m]), narrow(registers[m + 1]))
                continue
            result = dot_modulo(a, b, c, d, registers[m])
        elif step == ADD:
            if not limit and sum_fits(narrow(a), narrow(b)):  # this keeps clear of wides
                registers[target] = a + b
                continue
            result = wide(a) + b
        elif step == SUBTRACT:
            result = wide(a) - b
        elif step == MULTIPLY:
            if not limit and product_fits(narrow(a), narrow(b)):
                registers[target] = a * b
                continue
            result = wide(narrow(a)) * narrow(b) if fits(a) and fits(b) else product(a, b)
        elif step == REDUCE:
            if a >= 0 and fits(a):
                reciprocal = narrow(registers[code[place - 1] + 1])
                registers[target] = reduced(narrow(a), narrow(b), reciprocal)
                continue
            result = floor_mod(a, b)
        elif step == RETURN:
            for k in range(target):
                if not fits(registers[code[place + k]]):
                    return False
            for k in range(target):
                out[at + k] = narrow(registers[code[place + k]])
            return True
        elif step == BRANCH:
            place = place if a else target
            continue
        elif step == SMALLER:
            result = min(a, b)
        elif step == LARGER:
            result = max(a, b)
        elif step == LESS:
            result = 1 if a < b else 0
        elif step == AT_MOST:
            result = 1 if a <= b else 0
        elif step == EQUAL:
            result = 1 if a == b else 0
        elif step == BIT_AND:
            result = a & b
        elif step == BIT_OR:
            result = a | b
        elif step == BIT_XOR:
            result = a ^ b
        elif step == SHIFT_RIGHT and not limit and 0 <= b < 64:
            result = a >> b
        elif step == MOVE:
            result = a
        elif step >= LENGTH:
            result = table_step(step, narrow(a), b)
        elif step >= TO_FLOAT:
            result = real_step(step, a, b)
        else:
            result = integer_step(step, a, b, registers[target])
        if not fits(result >> limit):
            return False
        registers[target] = result
