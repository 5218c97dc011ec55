"""Push to or pop from any earlier version of a queue.

The versions form a tree. One deque walks through it, and undoes each step on the way back. That
takes far less memory than keeping a `FoldList` for each version.
"""

import sys

from rangekit import FoldDeque


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    [q] = read()
    child, sibling, pushed = [-1] * (q + 1), [-1] * q, [None] * q
    for i in range(q):
        kind, t, *x = read()
        sibling[i], child[t] = child[t], i
        pushed[i] = x[0] if kind == 0 else None
    queue, popped = FoldDeque([], max), [None] * q
    path = [-1]
    while True:
        i = child[path[-1]]
        if i >= 0:
            child[path[-1]] = sibling[i]
            path.append(i)
            if pushed[i] is None:
                popped[i] = queue.popleft()
            else:
                queue.append(pushed[i])
        elif (i := path.pop()) < 0:
            return [x for x in popped if x is not None]
        elif pushed[i] is None:
            queue.appendleft(popped[i])
        else:
            queue.pop()


print("\n".join(map(str, answers())))
