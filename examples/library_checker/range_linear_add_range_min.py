"""Add b*i + c to each a[i] of a range; print a range's minimum."""

import sys

from rangekit import RampArray


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    a = RampArray(read())
    for _ in range(q):
        kind, start, stop, *line = read()
        if kind == 0:
            a.add_ramp(start, stop, line[0] * start + line[1], line[0])
        else:
            yield a.min(start, stop)


print("\n".join(map(str, answers())))
