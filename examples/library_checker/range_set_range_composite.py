"""Set a range to one linear function; apply a range of them to x."""

import sys

from rangekit import FoldList

M = 998244353


def read(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())


def then(f, g):
    """Return the linear function that does f and then g."""
    return f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M


def answers():
    n, q = read()
    functions = FoldList([tuple(read()) for _ in range(n)], then)
    for _ in range(q):
        kind, start, stop, *rest = read()
        if kind == 0:
            functions.assign(start, stop, tuple(rest))
        else:
            a, b = functions.fold(start, stop)
            yield (a * rest[0] + b) % M


print("\n".join(map(str, answers())))
