"""Print the area that rectangles cover.

A line sweeps along x. The tree has a value for each y: how the number of rectangles changes there,
and the gap below it. A fold is the total change, and the least number of rectangles, above the bits
of the length that has it.
"""

import sys
from array import array

from rangekit import SegmentTree, SortedMultiset

ONE = 1 << 30
LOW = 2**20 - 1


def read(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())


def least(a, b):
    low, other = a[1], a[0] + b[1]
    return a[0] + b[0], min(low, other) if (low ^ other) & -ONE else low + other % ONE


def answers():
    [n] = read()
    xs, ys = array("q"), array("q")  # each side: its coordinate, above the bits of its number
    for i in range(0, 2 * n, 2):
        left, down, right, up = read()
        xs.fromlist([left << 20 | i, right << 20 | i + 1])
        ys.fromlist([down << 20 | i, up << 20 | i + 1])
    leaves = [(0, 0)] * 2 ** (2 * n).bit_length()  # a power of two, so one node holds the fold
    height = 0
    for rank, side in enumerate(SortedMultiset(ys)):
        gap = (side >> 20) - height
        height += gap
        leaves[rank] = 0, gap
        ys[side & LOW] = gap << 20 | rank
    tree = SegmentTree(leaves, least)
    area = last = 0
    for side in SortedMultiset(xs):
        x, i = side >> 20, side & LOW
        area += (x - last) * (height - tree.fold()[1])  # the gap below every y is never covered
        last = x
        down, up = ys[i & ~1], ys[i | 1]
        change = 0 if i & 1 else ONE
        tree[down & LOW] = change, down >> 20
        tree[up & LOW] = -change, up >> 20
    yield area


print("\n".join(map(str, answers())))
