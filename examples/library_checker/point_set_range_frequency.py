"""Replace one value; print how often a value occurs in a range.

The multiset holds each (value, position) pair, packed into one number.
"""

import sys

from rangekit import SortedMultiset


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    n, q = read()
    a = read()
    pairs = SortedMultiset(value * n + i for i, value in enumerate(a))
    for _ in range(q):
        kind, *query = read()
        if kind == 0:
            i, value = query
            pairs.remove(a[i] * n + i)
            pairs.add(value * n + i)
            a[i] = value
        else:
            start, stop, value = query
            yield pairs.bisect_left(value * n + stop) - pairs.bisect_left(value * n + start)


print("\n".join(map(str, answers())))
