"""Push to or pop from any earlier version of a queue."""

import sys

from rangekit import FoldList


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    versions = [FoldList([], max)]
    for _ in range(*read()):
        kind, t, *x = read()
        queue = versions[t + 1].copy()
        versions.append(queue)
        if kind == 0:
            queue.append(*x)
        else:
            yield queue.pop(0)


print(*answers(), sep="\n")
