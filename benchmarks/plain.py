"""What a user would write in plain Python for the containers' methods, as the peers of `sweep`.

A container or a method that is missing here has no plain spelling worth timing.
"""

import operator
from collections import deque
from functools import reduce
from itertools import accumulate
from random import choices
from statistics import fmean, median, stdev, variance

import sortedcontainers


class Row(list):
    """A list, with slices for ranges."""

    def __init__(self, values=(), op=operator.add, apply=None, **options):
        super().__init__(values)
        self.op, self.apply = op, apply

    def tolist(self):
        return self[:]

    def copy(self):
        return Row(self, self.op, self.apply)

    def fold(self, start=0, stop=None):
        return reduce(self.op, self[start:stop])

    def sum(self, start=0, stop=None):
        return sum(self[start:stop])

    def min(self, start=0, stop=None):
        return min(self[start:stop])

    def max(self, start=0, stop=None):
        return max(self[start:stop])

    def argmin(self, start=0, stop=None):
        return self.index(self.min(start, stop), start)

    def argmax(self, start=0, stop=None):
        return self.index(self.max(start, stop), start)

    def kth(self, start, stop, k):
        return sorted(self[start:stop])[k]

    def get_many(self, indices):
        return [self[i] for i in indices]

    def set_many(self, indices, values):
        for i, value in zip(indices, values):
            self[i] = value

    def sum_many(self, starts, stops):
        return list(map(self.sum, starts, stops))

    def fold_many(self, starts, stops):
        return list(map(self.fold, starts, stops))

    def swap(self, i, j):
        self[i], self[j] = self[j], self[i]

    def add(self, start, stop, amount):
        self[start:stop] = [x + amount for x in self[start:stop]]

    def assign(self, start, stop, value):
        self[start:stop] = [value] * (stop - start)

    def update(self, start, stop, change):
        self[start:stop] = [self.apply(change, x, 1) for x in self[start:stop]]

    def reverse(self, start=0, stop=None):
        self[start:stop] = self[start:stop][::-1]


class Weights(Row):
    def add(self, index, amount):
        self[index] += amount

    def search(self, mass):
        return next(i for i, total in enumerate(accumulate(self)) if total > mass)

    def sample(self, count, rng):
        return choices(range(len(self)), self, k=count)


class Queue(deque):
    def __init__(self, values, op, maxlen=None, **options):
        super().__init__(values, maxlen)
        self.op = op

    def tolist(self):
        return list(self)

    def copy(self):
        return Queue(self, self.op, self.maxlen)

    def fold(self):
        return reduce(self.op, self)


class Window(deque):
    def __init__(self, size, **options):
        super().__init__((), size)

    def tolist(self):
        return list(self)

    def copy(self):
        return deque(self)

    def nunique(self):
        return len(set(self))


for name, function in {
    "sum": sum,
    "mean": fmean,
    "min": min,
    "max": max,
    "median": median,
    "var": variance,
    "std": stdev,
}.items():
    setattr(Window, name, lambda self, function=function: function(self))


class Ordered(sortedcontainers.SortedList):
    def tolist(self):
        return list(self)

    def copy(self):
        return Ordered(self)

    def floor(self, value):
        return next(self.irange(maximum=value, reverse=True), None)

    def ceiling(self, value):
        return next(self.irange(value), None)


def fold_map(items, op, **options):
    return sortedcontainers.SortedDict(items)


PEERS = {
    **dict.fromkeys("RampArray RangeArray SegmentTree LazySegmentTree FoldList".split(), Row),
    "SumTree": Weights,
    "FoldDeque": Queue,
    "MovingWindow": Window,
    "SortedList": Ordered,
    "SortedMultiset": Ordered,
    "SortedSet": sortedcontainers.SortedSet,
    "SortedDict": sortedcontainers.SortedDict,
    "FoldMap": fold_map,
}
