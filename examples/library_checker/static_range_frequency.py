"""Print how often a value occurs in each range."""

import sys

from rangekit import WaveletMatrix


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = WaveletMatrix(read())
    for _ in range(q):
        start, stop, x = read()
        yield a.count(start, stop, x, x + 1)


print("\n".join(map(str, answers())))
