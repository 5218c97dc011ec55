"""The known operations on cells that are machine words, alone and in loops.

An integer sum may not fit a word. Each function stops short of it, and says how far it came.
"""

from __future__ import annotations

from ._constants import (
    COMPILED,
    FLOAT_ADD,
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
    from ._machine import fits, specialised, to_bits, to_float, wide, word_gcd
if TYPE_CHECKING:
    from typing import Any


def join(mode: int, left: Any, right: Any) -> Any:
    """Combine two words. On a tie `min` and `max` keep the left one, as Python's do."""
    if mode == INT_MIN:
        return right if right < left else left
    if mode == INT_MAX:
        return right if right > left else left
    if mode == INT_ADD:
        return left + right
    if mode == INT_GCD:
        return word_gcd(left, right)
    if mode == FLOAT_MIN:
        return to_bits(to_float(right) if to_float(right) < to_float(left) else to_float(left))
    if mode == FLOAT_MAX:
        return to_bits(to_float(right) if to_float(right) > to_float(left) else to_float(left))
    if mode == FLOAT_ADD:
        return to_bits(to_float(left) + to_float(right))
    if mode == INT_AND:
        return left & right
    return left | right if mode == INT_OR else left ^ right


def overflows(mode: int, left: int, right: int) -> bool:
    """Say whether joining two words would not give a word."""
    return mode == INT_ADD and not fits(wide(left) + right)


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
    for i in range(count):
        source += step
        target += step
        value = words[source]
        if overflows(mode, fold, value):
            return i
        # Only the floats' two zeros can tell which side a value joins on.
        fold = (
            join(mode, value, fold) if mode >= FLOAT_MIN and step < 0 else join(mode, fold, value)
        )
        words[target] = fold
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


def fold_words(mode: int, words: list[Any], target: int, cells: list[int], count: int) -> bool:
    """Do `Cells.fold`; say whether that could be done."""
    fold = words[cells[0]]
    for i in range(1, count):
        if overflows(mode, fold, words[cells[i]]):
            return False
        fold = join(mode, fold, words[cells[i]])
    words[target] = fold
    return True


def climb_words(mode: int, words: list[Any], leaf: int, apart: int, source: int) -> bool:
    """Do `Cells.replace` with the value in cell `source`; say whether that could be done."""
    fold = words[source]
    if mode == INT_ADD:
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
