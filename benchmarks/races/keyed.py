"""Races of the containers with real keys."""

from functools import partial
from itertools import accumulate, islice
from operator import add

from rangekit import FoldMap, RangeArray, RangeMap, SortedList

from .steps import arguments

KEYS = {
    "floats": lambda v: v / 7,
    "integers": int,
    "strings": lambda v: f"user-{v:09d}",
    "tuples": lambda v: (v % 10**6, f"user-{v}"),
}


def sorted_list(n, count, kind="floats", work="mixed"):
    import sortedcontainers

    values, steps = arguments(n, count)
    values = list(map(KEYS[kind], values))
    steps = [(i, KEYS[kind](v), KEYS[kind](v * 7 % 10**9)) for i, v, *_ in steps]

    def mixed(members):
        total = 0
        for i, value, other in steps:
            members.add(value)
            total ^= members.bisect_left(other)
            members.remove(members[i])
        return total

    def iterate(members):
        for _ in range(count // n):
            for value in members:  # noqa: B007
                pass
        return value

    jobs = {
        "mixed": mixed,
        "building": lambda members: len(type(members)(values)),
        "iteration": iterate,
        "slice of 100": lambda members: sum(len(members[i : i + 100]) for i, _, _ in steps),
        "irange of 100": lambda members: sum(
            len(list(islice(members.irange(v), 100))) for _, v, _ in steps
        ),
        "in": lambda members: sum(v in members for _, v, _ in steps),
        "pop": lambda members: [members.pop(i >> 1) for i, _, _ in steps][-1],
    }
    return [
        lambda kind=kind: partial(jobs[work], kind(values))
        for kind in (SortedList, sortedcontainers.SortedList)
    ]


def fold_map(n, count):
    """Half of the keys are new. The peer only finds a rank, so the loops have no checksum."""
    from sortedcontainers import SortedDict

    values, steps = arguments(n, count)
    steps = [(v if v & 1 else values[i], v, values[a], values[a] + 10**8) for i, v, a, *_ in steps]

    def ours():
        mapping = FoldMap(zip(values, values), add, identity=0)

        def loop():
            for key, value, low, high in steps:
                mapping[key] = value
                mapping.fold(low, high)

        return loop

    def theirs():
        mapping = SortedDict(zip(values, values))

        def loop():
            for key, value, low, _ in steps:
                mapping[key] = value
                mapping.bisect_left(low)

        return loop

    return ours, theirs


def range_map(n, count, peer=None, unit=1):
    """Add + max on n pieces. The other packages take a few steps only, and so keep no checksum."""
    values, steps = arguments(n, count, 1000)
    steps = [(low, high, value * unit, start, stop) for _, value, low, high, start, stop in steps]

    def loop(change, query):
        for low, high, value, start, stop in steps:
            change(low, high, value)
            query(start, stop)

    def ours():
        line = RangeMap(0 * unit)
        line.add_many(range(n), range(1, n + 1), [value * unit for value in values])
        line.max()
        return partial(loop, line.add, line.max)

    def theirs():
        if peer == "staircase":
            from staircase import Stairs

            stairs = Stairs(start=list(range(n)), end=list(range(1, n + 1)), value=values)
            return partial(loop, stairs.layer, lambda a, b: stairs.clip(a, b).max())
        if peer == "intervaltree":
            from intervaltree import IntervalTree

            tree = IntervalTree.from_tuples((i, i + 1, value) for i, value in enumerate(values))

            def deepest(start, stop):
                ends = sorted(
                    e
                    for i in tree.overlap(start, stop)
                    for e in ((i.begin, i.data), (i.end, -i.data))
                )
                return max(accumulate(change for _, change in ends))

            return partial(loop, tree.addi, deepest)
        array = RangeArray(values)
        return (
            partial(loop, lambda a, b, v: array.add(a, b, int(v)), array.max)
            if unit != 1
            else partial(loop, array.add, array.max)
        )

    return ours, theirs
