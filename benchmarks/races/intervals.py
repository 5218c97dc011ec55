"""Races of `IntervalList`. A query finds about six intervals."""

from datetime import datetime, timedelta
from functools import partial
from random import Random

from rangekit import IntervalList, RangeMap

EPOCH = datetime(2027, 1, 1)


def spread(n, count):
    """Return `count` intervals, of which `n` cover each point about three times."""
    rng = Random(count)
    starts = [rng.randrange(100 * n) for _ in range(count)]
    return [(start, start + rng.randint(1, 600), row) for row, start in enumerate(starts)]


def our_queries(intervals, queries):
    return partial(found_by, IntervalList(intervals).overlapping, queries)


def found_by(search, queries):
    total = 0
    for start, stop, _ in queries:
        total += len(search(start, stop))
    return total


def overlapping(n, count, peer):
    intervals, queries = spread(n, n), spread(n, count)
    closed = [(start, stop - 1, row) for start, stop, row in queries]

    def intervaltree():
        from intervaltree import IntervalTree

        return partial(found_by, IntervalTree.from_tuples(intervals).overlap, queries)

    def quicksectx():
        from quicksectx import IntervalTree

        tree = IntervalTree()
        for interval in intervals:
            tree.add(*interval)
        return partial(found_by, tree.search, queries)

    def superintervals():
        from superintervals import IntervalMap

        index = IntervalMap()
        for start, stop, row in intervals:
            index.add(start, stop - 1, row)
        index.build()
        return partial(found_by, index.search_values, closed)

    theirs = {f.__name__: f for f in (intervaltree, quicksectx, superintervals)}[peer]
    loops = our_queries(intervals, queries), theirs()  # queries change nothing, so build once
    return [lambda loop=loop: loop for loop in loops]


def datetimes(n, count):
    def timed(rows):
        return [(EPOCH + timedelta(0, a), EPOCH + timedelta(0, b), row) for a, b, row in rows]

    plain = spread(n, n), spread(n, count)
    loops = our_queries(*map(timed, plain)), our_queries(*plain)
    return [lambda loop=loop: loop for loop in loops]


def editing(n, count):
    from intervaltree import IntervalTree

    intervals, extra = spread(n, n), [(a, b, -1 - row) for a, b, row in spread(n, count)]

    def edit(add, remove):
        for interval in extra:
            add(*interval)
        for interval in extra:
            remove(*interval)

    ours, theirs = IntervalList(intervals), IntervalTree.from_tuples(intervals)
    return [
        lambda: partial(edit, ours.add, ours.remove),
        lambda: partial(edit, theirs.addi, theirs.removei),
    ]


def joining(n, _):
    import numpy
    from ncls import NCLS

    starts, stops, rows = numpy.array(spread(n, n)).T.copy()
    lows, highs, _ = numpy.array(spread(n, n + 1)[:n]).T.copy()

    def ours():
        return len(IntervalList.from_arrays(starts, stops).overlapping_many(lows, highs)[0])

    def theirs():
        return len(NCLS(starts, stops, rows).all_overlaps_both(lows, highs, rows)[0])

    return [lambda: ours, lambda: theirs]


def merging(n, _):
    import bioframe
    import numpy
    import pandas

    starts, stops, _ = numpy.array(spread(n, n)).T.copy()
    frame = pandas.DataFrame(
        {"chrom": pandas.Categorical(["x"] * n), "start": starts, "end": stops}
    )
    return [
        lambda: lambda: len(IntervalList.from_arrays(starts, stops).merged()),
        lambda: lambda: len(bioframe.merge(frame)),
    ]


def covering(n, _, as_tuples):
    """The pieces of a sum of ranges. The peer gives tuples as we do, or else only arrays."""
    import numpy

    starts, stops, rows = numpy.array(spread(n, n)).T.copy()
    amounts = rows % 1000 + 1

    def ours():
        line = RangeMap()
        line.add_many(starts, stops, amounts)
        return len(list(line.items()))

    def theirs():
        ends = numpy.concatenate([starts, stops])
        order = ends.argsort()
        ends, values = ends[order], numpy.concatenate([amounts, -amounts])[order].cumsum()
        last = numpy.append(ends[1:] != ends[:-1], True)
        ends, values = ends[last], values[last]
        changes = numpy.diff(values, prepend=0) != 0
        ends, values = ends[changes], values[changes][:-1]
        pieces = [column[values != 0] for column in (ends[:-1], ends[1:], values)]
        return len(list(zip(*map(numpy.ndarray.tolist, pieces))) if as_tuples else pieces[0])

    return [lambda: ours, lambda: theirs]


SHAPES = {
    "one covers all": lambda n: [*spread(n, n), (-1, 200 * n, None)],
    "all nested": lambda n: [(-i, i + 1, i) for i in range(n)],
    "all equal": lambda n: [(0, 1, i) for i in range(n)],
    "sorted arrival": lambda n: sorted(spread(n, n)),
}


def hostile(n, count, shape):
    """Each step adds an interval, asks what must cost log n, and removes it. The peer is random."""

    def steps(rows):
        intervals = IntervalList()
        for row in rows:
            intervals.add(*row)
        intervals.count(0, 1)
        end = intervals.merged()[-1][1]
        queries = spread(n, count)

        def loop():
            for start, stop, row in queries:
                intervals.add(-stop, start, row)
                intervals.count(start, stop)
                intervals.before(start)
                intervals.overlapping(max(end - 2, 1), end + 9)
                intervals.remove(-stop, start, row)

        return lambda: loop

    return [steps(SHAPES[shape](n)), steps(spread(n, n))]
