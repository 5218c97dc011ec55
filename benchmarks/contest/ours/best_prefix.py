"""Change a value; find the greatest sum of a prefix of a range."""

import sys

from rangekit import SegmentTree


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def joined(left, right):
    return left[0] + right[0], max(left[1], left[0] + right[1])


def answers():
    _, queries = read()
    tree = SegmentTree([(value, max(value, 0)) for value in read()], joined)
    for _ in range(queries):
        kind, first, second = read()
        if kind == 0:
            tree[first] = second, max(second, 0)
        else:
            yield tree.fold(first, second)[1]


print("\n".join(map(str, answers())))
