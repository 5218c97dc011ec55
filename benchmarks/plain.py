"""What a user would write in plain Python for the containers' methods, as the peers of `sweep`."""

import operator
from bisect import bisect_left, bisect_right, insort
from collections import deque
from functools import reduce
from itertools import accumulate
from math import inf
from random import choices
from statistics import fmean, median

import sortedcontainers


class Row(list):
    """A list, with slices for ranges."""

    native = False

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

    def get_many(self, indices):
        return [self[i] for i in indices]

    def set_many(self, indices, values):
        for i, value in zip(indices, values):
            self[i] = value

    def sum_many(self, starts, stops):
        return list(map(self.sum, starts, stops))

    def fold_many(self, starts, stops):
        return list(map(self.fold, starts, stops))

    def min_many(self, starts, stops):
        return list(map(self.min, starts, stops))

    def max_many(self, starts, stops):
        return list(map(self.max, starts, stops))

    def max_right(self, start, accepts):
        folds = enumerate(accumulate(self[start:], self.op), start)
        return next((i for i, fold in folds if not accepts(fold)), len(self))

    def min_left(self, stop, accepts):
        return stop - Row(self[:stop][::-1], self.op).max_right(0, accepts)

    def find_at_least(self, value, start):
        return next((i for i in range(start, len(self)) if self[i] >= value), None)

    def find_at_most(self, value, start):
        return next((i for i in range(start, len(self)) if self[i] <= value), None)

    def add_many(self, starts, stops, amounts):
        for row in zip(starts, stops, amounts):
            self.add(*row)

    def add_ramp(self, start, stop, first, step):
        self[start:stop] = [x + first + j * step for j, x in enumerate(self[start:stop])]

    def clamp(self, start, stop, low, high):
        self[start:stop] = [min(max(x, low), high) for x in self[start:stop]]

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


class Editable(Row):
    def __getitem__(self, index):
        found = list.__getitem__(self, index)
        return Row(found, self.op) if type(index) is slice else found

    def __add__(self, other):
        return Row(list.__add__(self, other), self.op)

    @staticmethod
    def repeat(value, count, op):
        return Row([value] * count, op)


class Weights(Row):
    dtype = int

    def add(self, index, amount):
        self[index] += amount

    def search(self, mass):
        return next(i for i, total in enumerate(accumulate(self)) if total > mass)

    def search_many(self, masses):
        totals = list(accumulate(self))
        return [bisect_right(totals, mass) for mass in masses]

    def sample(self, count, rng, replace=True):
        return choices(range(len(self)), self, k=count)


class Ranked(Row):
    """Values that are their own weights."""

    def between(self, start, stop, low=None, high=None):
        low, high = -inf if low is None else low, inf if high is None else high
        return [x for x in self[start:stop] if low <= x < high]

    def kth(self, start, stop, k):
        return sorted(self[start:stop])[k]

    def count(self, *bounds):
        return len(self.between(*bounds))

    def sum(self, *bounds):
        return sum(self.between(*bounds))

    def kth_many(self, starts, stops, k):
        return [self.kth(start, stop, k) for start, stop in zip(starts, stops)]

    def count_many(self, starts, stops, *_):
        return list(map(self.count, starts, stops))

    def lower(self, start, stop, value):
        return max(self.between(start, stop, None, value), default=None)

    def ceiling(self, start, stop, value):
        return min(self.between(start, stop, value), default=None)

    def sum_many(self, starts, stops, *_):
        return list(map(self.sum, starts, stops))

    add_weight, floor, higher = Weights.add, lower, ceiling


class Points(list):
    def __init__(self, xs, ys):
        super().__init__([x, y, 1] for x, y in zip(xs, ys))

    def sum(self, left, right, bottom, top):
        return sum(weight for x, y, weight in self if left <= x < right and bottom <= y < top)

    def sum_many(self, *bounds):
        return list(map(self.sum, *bounds))

    def add_weight(self, row, amount):
        self[row][2] += amount

    def copy(self):
        return list(map(list, self))

    count, count_many = sum, sum_many


class Grid(list):
    shape = property(lambda self: (len(self), len(next(iter(self)))))

    def __getitem__(self, cell):
        return list.__getitem__(self, cell[0])[cell[1]]

    def __setitem__(self, cell, value):
        list.__getitem__(self, cell[0])[cell[1]] = value

    def add(self, row, column, amount):
        self[row, column] += amount

    def sum(self, top, bottom, left, right):
        return sum(sum(row[left:right]) for row in list.__getitem__(self, slice(top, bottom)))

    def __iter__(self):
        return map(list, list.__iter__(self))

    def tolist(self):
        return list(iter(self))

    copy = tolist
    sum_many = Points.sum_many


class Lines(list):
    def add(self, slope, intercept, start=-inf, stop=inf):
        self.append((slope, intercept, start, stop))

    def at(self, x):
        return min(a * x + b for a, b, start, stop in self if start <= x < stop)

    def at_many(self, xs):
        return list(map(self.at, xs))


class Intervals(Row):
    """A sorted list of triples."""

    def __init__(self, intervals):
        super().__init__(sorted(intervals))

    def overlapping(self, start=-inf, stop=inf):
        return [row for row in self[: bisect_left(self, (stop,))] if row[1] > start]

    def within(self, start, stop):
        return [row for row in self.overlapping(start, stop) if start <= row[0] and row[1] <= stop]

    def at(self, x):
        return self.overlapping(x, x + 1)

    def count(self, start, stop):
        return len(self.overlapping(start, stop))

    def before(self, x):
        return max((row for row in self if row[1] <= x), key=operator.itemgetter(1), default=None)

    def after(self, x):
        return self[bisect_left(self, (x,))]

    def merged(self):
        union = [list(self[0][:2])]
        for start, stop, _ in self:
            if start > union[-1][1]:
                union.append([start, stop])
            elif stop > union[-1][1]:
                union[-1][1] = stop
        return union

    def count_many(self, starts, stops):
        return list(map(self.count, starts, stops))

    def overlapping_many(self, starts, stops):
        return list(map(self.overlapping, starts, stops))

    def at_many(self, xs):
        return list(map(self.at, xs))

    def add(self, *row):
        insort(self, row)

    def update(self, rows):
        self += rows
        self.sort()

    def remove(self, *row):
        del self[bisect_left(self, row)]

    def from_arrays(self, starts, stops):
        return Intervals(zip(starts, stops))

    discard = remove


class Steps(sortedcontainers.SortedDict):
    """The value from each point on."""

    default, dtype = 0.0, float

    def __init__(self, default):
        super().__init__({-inf: default})

    def __missing__(self, x):
        return self.peekitem(self.bisect_right(x) - 1)[1]

    def points(self, start, stop):
        self[start], self[stop] = self[start], self[stop]
        return list(self.irange(start, stop, (True, False)))

    def add(self, start, stop, amount):
        for x in self.points(start, stop):
            dict.__setitem__(self, x, self[x] + amount)

    def assign(self, start, stop, value):
        for x in self.points(start, stop):
            del self[x]
        self[start] = value

    def min(self, start=-inf, stop=inf):
        return min(map(self.__getitem__, self.points(start, stop)))

    def max(self, start=-inf, stop=inf):
        return max(map(self.__getitem__, self.points(start, stop)))

    def integral(self, start, stop):
        points = [*self.points(start, stop), stop]
        return sum(self[x] * (after - x) for x, after in zip(points, points[1:]))

    def find_at_least(self, value, start):
        return next((x for x in self.irange(start) if self[x] >= value), None)

    def find_at_most(self, value, start):
        return next((x for x in self.irange(start) if self[x] <= value), None)

    def find_gap(self, length, at_most, start):
        return self.find_at_most(at_most, start)

    def get_many(self, xs):
        return [self[x] for x in xs]

    def copy(self):
        return sortedcontainers.SortedDict(self.items())

    add_many, min_many, max_many = Row.add_many, Row.min_many, Row.max_many


class Queue(deque):
    native = False

    def __init__(self, values, op, maxlen=None, **options):
        super().__init__(values, maxlen)
        self.op = op

    def tolist(self):
        return list(self)

    def copy(self):
        return Queue(self, self.op, self.maxlen)

    def fold(self):
        return reduce(self.op, self)

    def __getitem__(self, index):
        return list(self)[index] if type(index) is slice else deque.__getitem__(self, index)

    def drop(self, count):
        for _ in range(count):
            self.pop()

    def dropleft(self, count):
        for _ in range(count):
            self.popleft()


class Window(deque):
    def __init__(self, size, **options):
        super().__init__((), size)

    def tolist(self):
        return list(self)

    def copy(self):
        return deque(self)

    def nunique(self):
        return len(set(self))

    def var(self):
        mean = fmean(self)
        return sum((x - mean) ** 2 for x in self) / (len(self) - 1)

    def std(self):
        return self.var() ** 0.5

    def quantile(self, q):
        return sorted(self)[int(q * (len(self) - 1))]

    def rank(self):
        return sum(x <= self[-1] for x in self)


for name, function in {
    "sum": sum,
    "mean": fmean,
    "min": min,
    "max": max,
    "median": median,
    "count": len,
}.items():
    setattr(Window, name, lambda self, function=function: function(self))


class Nearest:
    """What we add to the classes of sortedcontainers, in terms of theirs."""

    def tolist(self):
        return list(self)

    def floor(self, value, inclusive=True):
        return next(self.irange(None, value, (True, inclusive), reverse=True), None)

    def ceiling(self, value, inclusive=True):
        return next(self.irange(value, None, (inclusive, True)), None)

    def lower(self, value):
        return self.floor(value, False)

    def higher(self, value):
        return self.ceiling(value, False)

    def bisect_key(self, key):
        return self.bisect(key)

    def irange_key(self, key):
        return self.irange(key)

    floor_key, ceiling_key = floor, ceiling
    bisect_key_left = bisect_key_right = bisect_key


class Ordered(Nearest, sortedcontainers.SortedList):
    def sum(self, start=0, stop=None):
        return sum(self.islice(start, stop))

    def shift(self, amount):
        self.__init__([x + amount for x in self])

    def distance_to(self, x):
        return sum(abs(value - x) for value in self)

    def distance_to_multiples(self, k):
        return sum(min(value % k, -value % k) for value in self)


class OrderedSet(Nearest, sortedcontainers.SortedSet):
    pass


class OrderedDict(Nearest, sortedcontainers.SortedDict):
    native = False

    def items_between(self, start, stop):
        return ((key, self[key]) for key in self.irange(start, stop))

    def fold(self, start=None, stop=None):
        return sum(map(self.__getitem__, self.irange(start, stop)))

    def find(self, accepts, start):
        totals = accumulate(map(self.__getitem__, self.irange(start)))
        return next((x for x, total in zip(self.irange(start), totals) if accepts(total)), None)

    def drop(self, start, stop):
        del self.keys()[self.bisect_left(start) : self.bisect_left(stop)]


PEERS = {
    **dict.fromkeys("RampArray RangeArray SegmentTree LazySegmentTree".split(), Row),
    "FoldList": Editable,
    "SumTree": Weights,
    "FoldDeque": Queue,
    "MovingWindow": Window,
    "SortedList": Ordered,
    "SortedMultiset": Ordered,
    "SortedSet": OrderedSet,
    "SortedDict": OrderedDict,
    "FoldMap": lambda items, op, **options: OrderedDict(items),
    "RangeMap": Steps,
    "IntervalList": Intervals,
    "WaveletMatrix": Ranked,
    "PointGrid": Points,
    "SumGrid": Grid,
    "LineEnvelope": Lines,
}
