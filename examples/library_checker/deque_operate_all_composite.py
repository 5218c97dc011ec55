"""Keep a deque of linear functions; apply them all to x."""

import sys

from rangekit import FoldDeque

M = 998244353


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def then(f, g):
    """Return the linear function that does f and then g."""
    return f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M


def answers():
    deque = FoldDeque([], then, identity=(1, 0))
    for _ in range(*read()):
        kind, *query = read()
        if kind == 0:
            deque.appendleft(tuple(query))
        elif kind == 1:
            deque.append(tuple(query))
        elif kind == 2:
            deque.popleft()
        elif kind == 3:
            deque.pop()
        else:
            a, b = deque.fold()
            yield (a * query[0] + b) % M


print("\n".join(map(str, answers())))
