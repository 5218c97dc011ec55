"""Print the minimum of each range."""

import sys

from rangekit import SegmentTree


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    tree = SegmentTree(read(), min)
    for _ in range(q):
        yield tree.fold(*read())


print("\n".join(map(str, answers())))
