"""Cap, raise or add to a range; print a range's sum."""

import sys

from rangekit import RangeArray


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = RangeArray(read())
    for _ in range(q):
        kind, start, stop, *b = read()
        if kind == 0:
            a.clamp(start, stop, high=b[0])
        elif kind == 1:
            a.clamp(start, stop, low=b[0])
        elif kind == 2:
            a.add(start, stop, b[0])
        else:
            yield a.sum(start, stop)


print("\n".join(map(str, answers())))
