"""Splitting a range into nodes, in a tree where node `o` has the children `2o` and `2o + 1`."""

from __future__ import annotations


def nodes_between(left: int, right: int, out: list[int]) -> int:
    """List the fewest nodes that cover the leaves strictly between two; return how many.

    They go to `out` from left to right. It needs two places a level, and one more. No branch
    depends on the bits of the ends, since those cannot be predicted.
    """
    count = levels = 0
    while (left ^ right) >> levels > 1:
        out[count] = (left >> levels) ^ 1
        count += ~left >> levels & 1
        levels += 1
    while levels:
        levels -= 1
        out[count] = (right >> levels) ^ 1
        count += right >> levels & 1
    return count
