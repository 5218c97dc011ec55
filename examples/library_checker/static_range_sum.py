"""Print the sum of each range."""

import sys

from rangekit import SumTree


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    tree = SumTree(read())
    for _ in range(q):
        yield tree.sum(*read())


print("\n".join(map(str, answers())))
