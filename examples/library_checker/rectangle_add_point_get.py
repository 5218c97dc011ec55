"""Add a weighted rectangle; print the weight of those that hold a point.

A rectangle is four corners with signs, and the answer is the weight of the corners up to the point.
The grid has them all from the start, and a later one weighs nothing until it is added.
"""

import sys

from rangekit import PointGrid


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    rectangles = [read() for _ in range(n)]
    queries = [read() for _ in range(q)]
    rectangles += [(*query[1:5], 0) for query in queries if query[0] == 0]
    xs, ys, weights = [], [], []
    for left, down, right, up, w in rectangles:
        xs += left, left, right, right
        ys += down, up, down, up
        weights += w, -w, -w, w
    grid = PointGrid(xs, ys, weights)
    for kind, *query in queries:
        if kind == 0:
            for corner, sign in enumerate((1, -1, -1, 1), 4 * n):
                grid.add_weight(corner, sign * query[4])
            n += 1
        else:
            yield grid.sum(None, query[0] + 1, None, query[1] + 1)


print("\n".join(map(str, answers())))
