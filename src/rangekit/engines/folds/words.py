"""The built-in kernels on cells of one word, alone and in loops. Only the compiled form uses them.

An integer result may not fit a word. Each function stops short of it, and says how far it came.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import LOWEST, specialised, sum_fits, to_bits, to_float, word_gcd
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
        NO_KERNEL,
    )
if TYPE_CHECKING:
    from typing import Any


def on_floats(kernel: int) -> bool:
    """Say whether a kernel's words are floats."""
    return FLOAT_MIN <= kernel <= FLOAT_ADD


def join_floats(kernel: int, left: float, right: float) -> float:
    """Combine two floats. On a tie `min` and `max` keep the left one, as Python's do."""
    if kernel == FLOAT_MIN:
        return right if right < left else left
    if kernel == FLOAT_MAX:
        return right if right > left else left
    return left + right


def join(kernel: int, left: Any, right: Any) -> Any:
    """Combine two words."""
    if kernel == INT_MIN:
        return right if right < left else left
    if kernel == INT_MAX:
        return right if right > left else left
    if kernel == INT_ADD:
        return left + right
    if kernel == INT_GCD:
        return word_gcd(left, right)
    if on_floats(kernel):
        return to_bits(join_floats(kernel, to_float(left), to_float(right)))
    if kernel == INT_AND:
        return left & right
    return left | right if kernel == INT_OR else left ^ right


def overflows(kernel: int, left: int, right: int) -> bool:
    """Say whether joining two words would not give a word."""
    if kernel == INT_GCD:
        return left | right == LOWEST
    return kernel == INT_ADD and not sum_fits(left, right)


def combine_words(kernel: int, words: list[Any], target: int, left: int, right: int) -> bool:
    """Join two cells into a third; say whether that could be done."""
    if overflows(kernel, words[left], words[right]):
        return False
    words[target] = join(kernel, words[left], words[right])
    return True


def scan_loop(
    kernel: int, words: list[Any], target: int, source: int, count: int, step: int
) -> int:
    fold = words[target]
    real = to_float(fold)  # passing through a word at each step would slow a float down
    for i in range(count):
        source += step
        target += step
        value = words[source]
        if overflows(kernel, fold, value):
            return i
        if not on_floats(kernel):
            fold = join(kernel, fold, value)
        elif step < 0:  # only the floats' two zeros can tell which side a value joins on
            real = join_floats(kernel, to_float(value), real)
        else:
            real = join_floats(kernel, real, to_float(value))
        words[target] = fold if not on_floats(kernel) else to_bits(real)
    return count


def scan_words(
    kernel: int, words: list[Any], target: int, source: int, count: int, step: int
) -> Any:
    """Write running folds, as `Cells.scan` describes; return the number of steps done."""
    return specialised(scan_loop, kernel, words, target, source, count, step)


def reduce_loop(
    kernel: int, words: list[Any], target: int, source: int, count: int, begun: int
) -> int:
    fold = words[target if begun else source]
    done = 0 if begun else 1
    while done < count and not overflows(kernel, fold, words[source + done]):
        fold = join(kernel, fold, words[source + done])
        done += 1
    words[target] = fold
    return done


def reduce_words(
    kernel: int, words: list[Any], target: int, source: int, count: int, begun: int
) -> Any:
    """Join neighbouring cells to the fold in `target`; return the number of cells taken."""
    return specialised(reduce_loop, kernel, words, target, source, count, begun)


def pair_loop(kernel: int, words: list[Any], target: int, left: int, right: int, count: int) -> int:
    for i in range(count):
        if overflows(kernel, words[left + i], words[right + i]):
            return i
        words[target + i] = join(kernel, words[left + i], words[right + i])
    return count


def pair_words(
    kernel: int, words: list[Any], target: int, left: int, right: int, count: int
) -> Any:
    """Join two runs of cells, one by one, into a third; return the number of steps done."""
    return specialised(pair_loop, kernel, words, target, left, right, count)


def span_loop(kernel: int, words: list[Any], target: int, first: int, last: int, _: int) -> int:
    fold = words[first]
    while first <= last:
        fold = join(kernel, fold, join(kernel, words[first], words[last]))
        first = (first + 1) >> 1
        last = (last - 1) >> 1
    words[target] = fold
    return (
        not on_floats(kernel) or to_float(fold) != 0
    )  # which of the two zeros wins depends on order


def span_words(kernel: int, words: list[Any], target: int, first: int, last: int) -> Any:
    """Fold the leaves `first` to `last` of a tree, from the two end nodes of each level.

    Say whether that could be done: the nodes overlap, so neither order nor repeats may matter.
    """
    if kernel in (INT_MIN, INT_MAX, INT_AND, INT_OR, FLOAT_MIN, FLOAT_MAX):
        return specialised(span_loop, kernel, words, target, first, last, 0)
    return False


def climb_words(kernel: int, words: list[Any], leaf: int, apart: int, source: int) -> Any:
    """Copy cell `source` to a tree's leaf and recompute a cell above it for each bit of `apart`.

    Say whether that could be done. If not, nothing has changed.
    """
    return kernel != NO_KERNEL and specialised(climb_loop, kernel, words, leaf, apart, source, 0)


def climb_loop(kernel: int, words: list[Any], leaf: int, apart: int, source: int, _: int) -> int:
    fold = words[source]
    if kernel == INT_ADD or kernel == INT_GCD:
        level = 0
        while apart >> level > 1:
            if overflows(kernel, fold, words[leaf >> level ^ 1]):
                return False
            fold = join(kernel, fold, words[leaf >> level ^ 1])
            level += 1
        fold = words[source]
    words[leaf] = fold
    while apart > 1:
        apart >>= 1
        leaf >>= 1
        fold = join(kernel, words[2 * leaf], words[2 * leaf + 1])
        if fold == words[leaf] and fold != 0:  # nothing above changes; a zero may hide its sign
            break
        words[leaf] = fold
    return True
