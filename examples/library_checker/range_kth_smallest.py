"""Print the k-th smallest value of each range."""

import sys

from rangekit import WaveletMatrix


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = WaveletMatrix(read())
    for _ in range(q):
        yield a.kth(*read())


print("\n".join(map(str, answers())))
