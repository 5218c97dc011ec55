"""Sorted runs, with the first price of each."""

import sys
from bisect import bisect_right


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    read()
    prices = sorted(read())
    runs = [prices[i : i + 1000] for i in range(0, len(prices), 1000)]
    firsts = [run[0] for run in runs]
    for budget in read():
        i = bisect_right(firsts, budget) - 1
        if i < 0:
            yield -1
            continue
        run = runs[i]
        yield run.pop(bisect_right(run, budget) - 1)
        if run:
            firsts[i] = run[0]
        else:
            del runs[i], firsts[i]


print("\n".join(map(str, answers())))
