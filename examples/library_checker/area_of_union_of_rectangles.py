"""Print the area that rectangles cover.

A line sweeps along x. The tree has a value for each y: how the number of rectangles changes there,
and the gap below it. A fold is the total change, and the least number of rectangles, above the bits
of the length that has it.
"""

import sys
from array import array

from rangekit import SegmentTree, SortedMultiset

ONE = 1 << 30


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def in_order(numbers):
    """Yield up to 2**20 numbers from the smallest, each with its place."""
    for key in SortedMultiset([x << 20 | i for i, x in enumerate(numbers)]):
        yield key >> 20, key & 0xFFFFF


def least(a, b):
    low, other = a[1], a[0] + b[1]
    return a[0] + b[0], min(low, other) if (low ^ other) & -ONE else low + other % ONE


def answers():
    [n] = read()
    xs, ys, gaps = array("i"), array("i"), array("i")
    for _ in range(n):
        left, down, right, up = read()
        xs.extend((left, right))
        ys.extend((down, up))
    height = 0
    for y, i in in_order(ys):
        ys[i] = len(gaps)
        gaps.append(y - height)
        height = y
    gaps.extend([0] * (2 ** len(gaps).bit_length() - len(gaps)))  # then one node holds the fold
    tree = SegmentTree([(0, gap) for gap in gaps], least)
    area = last = 0
    for x, i in in_order(xs):
        area += (x - last) * (height - tree.fold()[1])  # the gap below every y is never covered
        last = x
        down, up = ys[i & ~1], ys[i | 1]
        change = 0 if i & 1 else ONE
        tree[down] = change, gaps[down]
        tree[up] = -change, gaps[up]
    yield area


print("\n".join(map(str, answers())))
