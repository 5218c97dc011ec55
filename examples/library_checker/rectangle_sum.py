"""Print the weight of the points in each rectangle."""

import sys

from rangekit import PointGrid


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    grid = PointGrid(*zip(*(read() for _ in range(n))))
    for _ in range(q):
        left, down, right, up = read()
        yield grid.sum(left, right, down, up)


print("\n".join(map(str, answers())))
