"""Reverse a range; sum a range."""

import sys
from operator import add

from rangekit import FoldList


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    _, queries = read()
    row = FoldList(read(), add)
    for _ in range(queries):
        kind, start, stop = read()
        if kind == 0:
            row.reverse(start, stop)
        else:
            yield row.fold(start, stop)


print("\n".join(map(str, answers())))
