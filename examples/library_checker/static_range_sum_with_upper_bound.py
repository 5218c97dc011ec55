"""Print the count and the sum of the values up to x in each range."""

import sys

from rangekit import WaveletMatrix


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = WaveletMatrix(read())
    for _ in range(q):
        start, stop, x = read()
        yield f"{a.count(start, stop, high=x + 1)} {a.sum(start, stop, high=x + 1)}"


print("\n".join(map(str, answers())))
