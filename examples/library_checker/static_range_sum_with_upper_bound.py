"""Print the count and the sum of the values up to x in each range.

The queries are taken in the order of x, and a value is added before the first that counts it.
"""

import sys

from rangekit import SumTree

LOW = 2**20 - 1


def read(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())


def answers():
    n, q = read()
    events = [value << 21 | i for i, value in enumerate(read())]
    ranges = []
    for i in range(q):
        start, stop, x = read()
        ranges.append(start << 20 | stop)
        events.append(x << 21 | 1 << 20 | i)
    counts, sums, found = SumTree([0] * n), SumTree([0] * n), [""] * q
    for event in sorted(events):
        i = event & LOW
        if event >> 20 & 1:
            start, stop = ranges[i] >> 20, ranges[i] & LOW
            found[i] = f"{counts.sum(start, stop)} {sums.sum(start, stop)}"
        else:
            counts.add(i, 1)
            sums.add(i, event >> 21)
    return found


print("\n".join(answers()))
