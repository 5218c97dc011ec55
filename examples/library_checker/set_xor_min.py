"""Keep a set; print the least `member xor x`.

The candidates are the members from `low` to `high`. The highest bit in which those two differ
splits them, and the part that agrees with x in that bit stays.
"""

import sys

from rangekit import SortedMultiset


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    members = SortedMultiset()
    for _ in range(*read()):
        kind, x = read()
        if kind == 0:
            if x not in members:
                members.add(x)
        elif kind == 1:
            members.discard(x)
        else:
            low, high = members[0], members[-1]
            while low != high:
                bit = 1 << (low ^ high).bit_length() - 1
                if x & bit:
                    low = members.ceiling(high & -bit)
                else:
                    high = members.floor(low | bit - 1)
            yield low ^ x


print("\n".join(map(str, answers())))
