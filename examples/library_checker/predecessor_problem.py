"""Keep a set of small numbers; print whether one is in it, or a neighbour."""

import sys

from rangekit import SortedMultiset


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    bits = sys.stdin.buffer.readline()
    members = SortedMultiset(i for i, bit in enumerate(bits) if bit == ord("1"))
    for _ in range(q):
        kind, k = read()
        if kind == 0:
            if k not in members:
                members.add(k)
        elif kind == 1:
            members.discard(k)
        elif kind == 2:
            yield int(k in members)
        else:
            found = members.ceiling(k) if kind == 3 else members.floor(k)
            yield -1 if found is None else found


print("\n".join(map(str, answers())))
