"""Keep a deque; print the value at a position."""

import sys

from rangekit import FoldDeque


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    deque = FoldDeque([], max)
    for _ in range(*read()):
        kind, *x = read()
        if kind == 0:
            deque.appendleft(*x)
        elif kind == 1:
            deque.append(*x)
        elif kind == 2:
            deque.popleft()
        elif kind == 3:
            deque.pop()
        else:
            yield deque[x[0]]


print("\n".join(map(str, answers())))
