"""Add a part of a line; print the lowest at a point."""

import sys

from rangekit import LineEnvelope


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    lines = LineEnvelope()
    for _ in range(n):
        start, stop, a, b = read()
        lines.add(a, b, start, stop)
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            start, stop, a, b = query
            lines.add(a, b, start, stop)
        else:
            lowest = lines.at(*query)
            yield "INFINITY" if lowest is None else lowest


print("\n".join(map(str, answers())))
