"""The known operations on cells that are machine words, alone and in loops.

An integer sum may not fit a word. Each function stops short of it, and says how far it came.
"""

from __future__ import annotations

from ...core.constants import (
    COMPILED,
    FLOAT_MAX,
    FLOAT_MIN,
    INT_ADD,
    INT_AND,
    INT_GCD,
    INT_MAX,
    INT_MIN,
    INT_OR,
    TYPE_CHECKING,
)

if not COMPILED:
    from ...core.machine import fits, specialised, to_bits, to_float, wide, word_gcd
if TYPE_CHECKING:
    from typing import Any


def join_floats(mode: int, left: float, right: float) -> float:
    """Combine two floats. On a tie `min` and `max` keep the left one, as Python's do."""
    if mode == FLOAT_MIN:
        return right if right < left else left
    if mode == FLOAT_MAX:
        return right if right > left else left
    return left + right


def join(mode: int, left: Any, right: Any) -> Any:
    """Combine two words."""
    if mode == INT_MIN:
        return right if right < left else left
    if mode == INT_MAX:
        return right if right > left else left
    if mode == INT_ADD:
        return left + right
    if mode == INT_GCD:
        return word_gcd(left, right)
    if mode >= FLOAT_MIN:
        return to_bits(join_floats(mode, to_float(left), to_float(right)))
    if mode == INT_AND:
        return left & right
    return left | right if mode == INT_OR else left ^ right


def overflows(mode: int, left: int, right: int) -> bool:
    """Say whether joining two words would not give a word. Interpreted, a cell holds any sum."""
    if COMPILED:
        return mode == INT_ADD and not fits(wide(left) + right)
    return False


def combine_words(mode: int, words: list[Any], target: int, left: int, right: int) -> bool:
    """Join two cells into a third; say whether that could be done."""
    if overflows(mode, words[left], words[right]):
        return False
    words[target] = join(mode, words[left], words[right])
    return True


def scan_kernel(
    mode: int, words: list[Any], target: int, source: int, count: int, step: int
) -> int:
    fold = words[target]
    real = to_float(fold)  # passing through a word at each step would slow a float down
    for i in range(count):
        source += step
        target += step
        value = words[source]
        if overflows(mode, fold, value):
            return i
        if mode < FLOAT_MIN:
            fold = join(mode, fold, value)
        elif step < 0:  # only the floats' two zeros can tell which side a value joins on
            real = join_floats(mode, to_float(value), real)
        else:
            real = join_floats(mode, real, to_float(value))
        words[target] = fold if mode < FLOAT_MIN else to_bits(real)
    return count


def scan_words(mode: int, words: list[Any], target: int, source: int, count: int, step: int) -> Any:
    """Do `Cells.scan`; return the number of steps done."""
    return specialised(scan_kernel, mode, words, target, source, count, step)


def pair_kernel(mode: int, words: list[Any], target: int, left: int, right: int, count: int) -> int:
    for i in range(count):
        if overflows(mode, words[left + i], words[right + i]):
            return i
        words[target + i] = join(mode, words[left + i], words[right + i])
    return count


def pair_words(mode: int, words: list[Any], target: int, left: int, right: int, count: int) -> Any:
    """Do `Cells.pair`; return the number of steps done."""
    return specialised(pair_kernel, mode, words, target, left, right, count)


def span_kernel(mode: int, words: list[Any], target: int, first: int, last: int, _: int) -> int:
    fold = words[first]
    while first <= last:
        fold = join(mode, fold, join(mode, words[first], words[last]))
        first = (first + 1) >> 1
        last = (last - 1) >> 1
    words[target] = fold
    return mode < FLOAT_MIN or to_float(fold) != 0  # which of the two zeros wins depends on order


def span_words(mode: int, words: list[Any], target: int, first: int, last: int) -> Any:
    """Fold the leaves `first` to `last` of a tree, from the two end nodes of each level.

    Say whether that could be done: the nodes overlap, so neither order nor repeats may matter.
    """
    if mode in (INT_MIN, INT_MAX, INT_AND, INT_OR, FLOAT_MIN, FLOAT_MAX):
        return specialised(span_kernel, mode, words, target, first, last, 0)
    return False


def climb_words(mode: int, words: list[Any], leaf: int, apart: int, source: int) -> bool:
    """Do `Cells.replace` with the value in cell `source`; say whether that could be done."""
    fold = words[source]
    if COMPILED and mode == INT_ADD:
        level = 0
        while apart >> level > 1:
            if overflows(mode, fold, words[leaf >> level ^ 1]):
                return False
            fold += words[leaf >> level ^ 1]
            level += 1
        fold = words[source]
    words[leaf] = fold
    while apart > 1:
        apart >>= 1
        leaf >>= 1
        fold = join(mode, words[2 * leaf], words[2 * leaf + 1])
        if fold == words[leaf] and fold != 0:  # nothing above changes; a zero may hide its sign
            break
        words[leaf] = fold
    return True
