"""Set a range to one linear function; apply a range of them to x."""

import sys

from rangekit import FoldList

M = 998244353
LOW = 2**30 - 1  # a*x + b is packed as a << 30 | b, which on PyPy is far quicker than a tuple


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def then(f, g):
    """Return the linear function that does f and then g."""
    a = g >> 30
    return a * (f >> 30) % M << 30 | (a * (f & LOW) + (g & LOW)) % M


def answers():
    n, q = read()
    functions = FoldList([a << 30 | b for a, b in (read() for _ in range(n))], then)
    for _ in range(q):
        kind, start, stop, *rest = read()
        if kind == 0:
            functions.assign(start, stop, rest[0] << 30 | rest[1])
        else:
            yield then(rest[0], functions.fold(start, stop))  # x is a constant function


print("\n".join(map(str, answers())))
