"""Keep a multiset; take out its smallest or its largest member."""

import sys

from rangekit import SortedMultiset


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    members = SortedMultiset(read())
    for _ in range(q):
        kind, *x = read()
        if kind == 0:
            members.add(*x)
        else:
            yield members.pop(0 if kind == 1 else -1)


print("\n".join(map(str, answers())))
