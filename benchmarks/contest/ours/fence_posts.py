"""Posts are set one by one; after each, the longest stretch between two."""

import sys

from rangekit import SortedMultiset, SortedSet


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    length, _ = read()
    posts, stretches = SortedSet([0, length]), SortedMultiset([length])
    for post in read():
        left, right = posts.lower(post), posts.higher(post)
        posts.add(post)
        stretches.remove(right - left)
        stretches.add(post - left)
        stretches.add(right - post)
        yield stretches[-1]


print("\n".join(map(str, answers())))
