"""Three Fenwick trees hold the coefficients of twice a prefix's sum."""

import sys
from itertools import accumulate


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    size, queries = read()
    initial = [0, *accumulate(read())]
    squares, slopes, constants = ([0] * (size + 2) for _ in range(3))

    def add_from(start, origin, sign):
        """Add `sign * (i - origin + 1)` to each element `i` from `start` on."""
        slope = sign * (1 - 2 * origin)
        constant = -sign * start * start - slope * start
        node = start + 1
        while node <= size:
            squares[node] += sign
            slopes[node] += slope
            constants[node] += constant
            node += node & -node

    def prefix(stop):
        square = slope = constant = 0
        node = stop
        while node:
            square += squares[node]
            slope += slopes[node]
            constant += constants[node]
            node &= node - 1
        return initial[stop] + ((square * stop + slope) * stop + constant >> 1)

    for _ in range(queries):
        kind, start, stop = read()
        if kind == 0:
            add_from(start, start, 1)
            add_from(stop, start, -1)
        else:
            yield prefix(stop) - prefix(start)


print("\n".join(map(str, answers())))
