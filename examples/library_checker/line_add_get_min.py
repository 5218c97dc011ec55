"""Add a line; print the lowest at a point."""

import sys

from rangekit import LineEnvelope


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    lines = LineEnvelope()
    for _ in range(n):
        lines.add(*read())
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            lines.add(*query)
        else:
            yield lines.at(*query)


print("\n".join(map(str, answers())))
