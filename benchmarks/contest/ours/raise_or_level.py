"""Add to a range, or assign it; sum a range."""

import sys

from rangekit import RangeArray


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    _, queries = read()
    row = RangeArray(read())
    for _ in range(queries):
        kind, start, stop, *change = read()
        if kind == 0:
            row.add(start, stop, change[0])
        elif kind == 1:
            row.assign(start, stop, change[0])
        else:
            yield row.sum(start, stop)


print("\n".join(map(str, answers())))
