"""Replace one value; print the value that fills more than half of a range.

Boyer and Moore's vote finds the only candidate. A multiset of (value, position) pairs, each packed
into one number, counts it.
"""

import sys

from rangekit import SegmentTree, SortedMultiset


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def vote(a, b):
    if a[0] == b[0]:
        return a[0], a[1] + b[1]
    return (a[0], a[1] - b[1]) if a[1] >= b[1] else (b[0], b[1] - a[1])


def answers():
    n, q = read()
    a = read()
    votes = SegmentTree([(value, 1) for value in a], vote)
    pairs = SortedMultiset(value * n + i for i, value in enumerate(a))
    for _ in range(q):
        kind, i, j = read()
        if kind == 0:
            pairs.remove(a[i] * n + i)
            pairs.add(j * n + i)
            a[i] = j
            votes[i] = j, 1
        else:
            value, _ = votes.fold(i, j)
            count = pairs.bisect_left(value * n + j) - pairs.bisect_left(value * n + i)
            yield value if 2 * count > j - i else -1


print("\n".join(map(str, answers())))
