"""Keep a set; print a member by rank, a rank, or a neighbour."""

import sys

from rangekit import SortedMultiset


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    _, q = read()
    members = SortedMultiset(read())
    for _ in range(q):
        kind, x = read()
        if kind == 0:
            if x not in members:
                members.add(x)
        elif kind == 1:
            members.discard(x)
        elif kind == 2:
            yield members[x - 1] if x <= len(members) else -1
        elif kind == 3:
            yield members.bisect_right(x)
        else:
            found = members.floor(x) if kind == 4 else members.ceiling(x)
            yield -1 if found is None else found


print("\n".join(map(str, answers())))
