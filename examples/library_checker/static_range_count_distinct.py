"""Print how many different values each range holds.

Count the positions whose value last occurred before the range.
"""

import sys

from rangekit import WaveletMatrix


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    last, previous = {}, []
    for i, value in enumerate(read()):
        previous.append(last.get(value, -1))
        last[value] = i
    matrix = WaveletMatrix(previous)
    for _ in range(q):
        start, stop = read()
        yield matrix.count(start, stop, high=start)


print("\n".join(map(str, answers())))
