"""Each newcomer takes a given place in a queue; print the queue."""

import sys

from rangekit import FoldList


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    read()
    queue = FoldList()
    for person, place in enumerate(read()):
        queue.insert(place, person)
    return queue


print("\n".join(map(str, answers())))
