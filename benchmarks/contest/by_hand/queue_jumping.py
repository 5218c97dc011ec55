"""A list of short lists."""

import sys


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    read()
    runs = [[]]
    for person, place in enumerate(read()):
        i = 0
        while place > len(runs[i]):
            place -= len(runs[i])
            i += 1
        runs[i].insert(place, person)
        if len(runs[i]) > 4000:
            runs[i : i + 1] = runs[i][:2000], runs[i][2000:]
    return [person for run in runs for person in run]


print("\n".join(map(str, answers())))
