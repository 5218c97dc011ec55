"""Print the area that rectangles cover.

A line sweeps along x. The tree has a value for each gap between two ys: how many rectangles cover
the gap, above the bits of its length. A fold is the least such count with the length that has it.
"""

import sys
from operator import add

from rangekit import LazySegmentTree, SortedMultiset

ONE = 1 << 30


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def order_of(numbers):
    """Return the places of up to 2**20 numbers, from the smallest number to the largest."""
    return [key % 2**20 for key in SortedMultiset(x << 20 | i for i, x in enumerate(numbers))]


def least(a, b):
    return min(a, b) if a >> 30 != b >> 30 else a + b % ONE


def answers():
    [n] = read()
    xs, ys = [], []
    for _ in range(n):
        left, down, right, up = read()
        xs += left, right
        ys += down, up
    marks = []
    for i in order_of(ys):
        marks.append(ys[i])
        ys[i] = len(marks) - 1
    gaps = [b - a for a, b in zip(marks, marks[1:])]
    tree = LazySegmentTree([*gaps, 0], least, apply=lambda c, fold, _: fold + c, compose=add)
    height = marks[-1] - marks[0]
    area = x = 0
    for i in order_of(xs):
        area += (xs[i] - x) * (
            height - tree.fold()
        )  # the last gap, which is empty, is never covered
        x = xs[i]
        tree.update(ys[i & ~1], ys[i | 1], -ONE if i & 1 else ONE)
    yield area


print(*answers(), sep="\n")
