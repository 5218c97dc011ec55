"""Find the k-th smallest value of a range."""

import sys

from rangekit import WaveletMatrix


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    _, queries = read()
    matrix = WaveletMatrix(read())
    for _ in range(queries):
        start, stop, k = read()
        yield matrix.kth(start, stop, k)


print("\n".join(map(str, answers())))
