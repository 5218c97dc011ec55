"""Set a range to one linear function; apply a range of them to x."""

import sys

from rangekit import FoldList

M = 998244353
LOW = 2**30 - 1  # a*x + b is packed as a << 30 | b, which on PyPy is far quicker than a tuple


def read(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())


def then(f, g):
    """Return the linear function that does f and then g."""
    a = g >> 30
    return (f >> 30) * a % M << 30 | ((f & LOW) * a + (g & LOW)) % M


def answers():
    n, q = read()
    functions = FoldList([a << 30 | b for a, b in (read() for _ in range(n))], then)
    for _ in range(q):
        kind, start, stop, *rest = read()
        if kind == 0:
            functions.assign(start, stop, rest[0] << 30 | rest[1])
        else:
            a, b = divmod(functions.fold(start, stop), 1 << 30)
            yield (a * rest[0] + b) % M


print("\n".join(map(str, answers())))
