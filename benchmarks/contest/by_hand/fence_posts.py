"""Sorted runs, once for the posts and once for the stretches."""

import sys
from bisect import bisect_left


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


class Runs:
    def __init__(self, values):
        self.runs, self.lasts = [values], [values[-1]]

    def find(self, value):
        i = min(bisect_left(self.lasts, value), len(self.runs) - 1)
        return i, bisect_left(self.runs[i], value)

    def insert(self, i, j, value):
        run = self.runs[i]
        run.insert(j, value)
        self.lasts[i] = run[-1]
        if len(run) > 2000:
            self.runs[i : i + 1] = run[:1000], run[1000:]
            self.lasts.insert(i, run[999])

    def remove(self, i, j):
        del self.runs[i][j]
        if self.runs[i]:
            self.lasts[i] = self.runs[i][-1]
        else:
            del self.runs[i], self.lasts[i]


def answers():
    length, _ = read()
    posts, stretches = Runs([0, length]), Runs([length])
    for post in read():
        i, j = posts.find(post)
        left, right = posts.runs[i][j - 1] if j else posts.lasts[i - 1], posts.runs[i][j]
        posts.insert(i, j, post)
        stretches.insert(*stretches.find(post - left), post - left)
        stretches.insert(*stretches.find(right - post), right - post)
        stretches.remove(*stretches.find(right - left))
        yield stretches.lasts[-1]


print("\n".join(map(str, answers())))
