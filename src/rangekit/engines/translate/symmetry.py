"""Proving that a program gives the same for its two arguments in either order."""

from __future__ import annotations

from .constants import (
    ADD,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    DOT_REDUCE,
    EQUAL,
    GCD,
    LARGER,
    MULTIPLY,
    REGISTERS,
    RETURN,
    SMALLER,
    TO_FLOAT,
)

SYMMETRIC = (ADD, MULTIPLY, BIT_AND, BIT_OR, BIT_XOR, SMALLER, LARGER, GCD, EQUAL)


def commutes(code: list[int], width: int) -> bool:
    """Number the terms that each order computes. Branches and floats end the attempt."""
    numbers: dict[tuple[int, ...], int] = {}
    outcomes = []
    for shift in (0, width):
        terms = {register: (register + shift) % (2 * width) for register in range(2 * width)}
        place = 0
        while code[place] != RETURN:
            step, target, *registers = code[place : place + 4]
            if step == DOT_REDUCE:
                place += 4
                registers += code[place : place + 3]
            elif not ADD <= step < TO_FLOAT:
                return False
            operands = [terms.get(register, register) for register in registers]
            if step == DOT_REDUCE:
                products = sorted([sorted(operands[:2]), sorted(operands[2:4])])
                operands[:4] = products[0] + products[1]
            term = (step, *(sorted(operands) if step in SYMMETRIC else operands))
            terms[target] = numbers.setdefault(term, REGISTERS + len(numbers))
            place += 4
        result = [terms.get(register, register) for register in code[place + 4 :]]
        outcomes.append((result, set(terms.values())))  # an unused term may still raise
    return outcomes[0] == outcomes[1]
