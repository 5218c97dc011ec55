"""Add 1, 2, 3 and so on to a range; sum a range."""

import sys

from rangekit import RampArray


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    _, queries = read()
    row = RampArray(read())
    for _ in range(queries):
        kind, start, stop = read()
        if kind == 0:
            row.add_ramp(start, stop, 1, 1)
        else:
            yield row.sum(start, stop)


print("\n".join(map(str, answers())))
