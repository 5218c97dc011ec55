"""Add to one value; print a range's sum."""

import sys

from rangekit import SumTree


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    tree = SumTree(read())
    for _ in range(q):
        kind, a, b = read()
        if kind == 0:
            tree.add(a, b)
        else:
            yield tree.sum(a, b)


print("\n".join(map(str, answers())))
