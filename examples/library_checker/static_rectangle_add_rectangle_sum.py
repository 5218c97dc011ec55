"""Add weights to the cells of rectangles; then print the sums of others.

A corner (a, b) of weight w adds w * (x - a) * (y - b) to the sum of the cells below (x, y). A line
sweeps along x, and four trees over y hold that product's four coefficients.
"""

import sys

from rangekit import SumTree

M = 998244353


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    rectangles = [read() for _ in range(n + q)]
    ys = sorted({y for rectangle in rectangles for y in (rectangle[1], rectangle[3])})
    rank = {y: i for i, y in enumerate(ys)}
    plain, by_a, by_b, by_both = (SumTree([0] * len(ys)) for _ in range(4))
    totals = [0] * q
    sides = [x for rectangle in rectangles for x in (rectangle[0], rectangle[2])]
    for side in sorted(range(len(sides)), key=sides.__getitem__):
        x, i = sides[side], side >> 1
        sign = -1 if side & 1 else 1
        for y in rectangles[i][1:4:2]:
            at = rank[y]
            if i < n:
                w = sign * rectangles[i][4]
                plain.add(at, w)
                by_a.add(at, w * x % M)
                by_b.add(at, w * y % M)
                by_both.add(at, w * x % M * y % M)
            else:
                slope = (plain.sum(0, at) % M * x - by_a.sum(0, at)) % M
                totals[i - n] += sign * (slope * y - by_b.sum(0, at) % M * x + by_both.sum(0, at))
            sign = -sign
    return [total % M for total in totals]


print("\n".join(map(str, answers())))
