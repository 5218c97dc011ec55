"""Add to a range; print a range's minimum."""

import sys

from rangekit import RangeArray


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = RangeArray(read())
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            a.add(*query)
        else:
            yield a.min(*query)


print("\n".join(map(str, answers())))
