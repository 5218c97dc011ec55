"""Replace one of 10^9 linear functions; apply a range of them to x."""

import sys

from rangekit import FoldMap

M = 998244353


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def then(f, g):
    """Return the linear function that does f and then g."""
    return f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M


def answers():
    _, q = read()
    functions = FoldMap({}, then, identity=(1, 0))
    for _ in range(q):
        kind, i, j, x = read()
        if kind == 0:
            functions[i] = j, x
        else:
            a, b = functions.fold(i, j)
            yield (a * x + b) % M


print("\n".join(map(str, answers())))
