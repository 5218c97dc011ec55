"""Add a weighted point; print the weight in a rectangle.

The grid has every point from the start, and a later one weighs nothing until it is added.
"""

import sys

from rangekit import PointGrid


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    points = [read() for _ in range(n)]
    queries = [read() for _ in range(q)]
    points += [(query[1], query[2], 0) for query in queries if query[0] == 0]
    grid = PointGrid(*zip(*points))
    for kind, *query in queries:
        if kind == 0:
            grid.add_weight(n, query[2])
            n += 1
        else:
            left, down, right, up = query
            yield grid.sum(left, right, down, up)


print("\n".join(map(str, answers())))
