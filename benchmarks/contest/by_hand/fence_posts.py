"""Sorted runs of the posts, and a heap of the stretches from which old ones are dropped late."""

import sys
from bisect import bisect_left
from heapq import heappop, heappush


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    length, _ = read()
    runs, lasts = [[0, length]], [length]
    stretches, gone = [-length], []
    for post in read():
        i = bisect_left(lasts, post)
        run = runs[i]
        j = bisect_left(run, post)
        left, right = run[j - 1] if j else lasts[i - 1], run[j]
        run.insert(j, post)
        if len(run) > 2000:
            runs.insert(i, run[:1000])
            lasts.insert(i, run[999])
            del run[:1000]
        heappush(stretches, left - post)
        heappush(stretches, post - right)
        heappush(gone, left - right)
        while gone and gone[0] == stretches[0]:
            heappop(gone)
            heappop(stretches)
        yield -stretches[0]


print("\n".join(map(str, answers())))
