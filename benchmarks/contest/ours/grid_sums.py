"""Add to a cell of a table; sum a rectangle."""

import sys

from rangekit import SumGrid


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    size, queries = read()
    grid = SumGrid([read() for _ in range(size)])
    for _ in range(queries):
        kind, *query = read()
        if kind == 0:
            grid.add(query[0], query[1], query[2])
        else:
            yield grid.sum(query[0], query[1], query[2], query[3])


print("\n".join(map(str, answers())))
