"""Reverse a range; print a range's sum."""

import sys
from operator import add

from rangekit import FoldList


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = FoldList(read(), add, identity=0)
    for _ in range(q):
        kind, start, stop = read()
        if kind == 0:
            a.reverse(start, stop)
        else:
            yield a.fold(start, stop)


print("\n".join(map(str, answers())))
