"""Races of the classes of sortedcontainers against that library and its compiled rivals."""

import pickle
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import partial
from itertools import islice

import rangekit

from .keyed import KEYS
from .steps import arguments

KINDS = KEYS | {
    "datetimes": lambda v: datetime(2000, 1, 1) + timedelta(seconds=v),
    "dates": lambda v: date.fromordinal(1 + v % 3_000_000),
    "decimals": lambda v: Decimal(v) / 100,
}


def classes(name, peer="sortedcontainers"):
    if peer == "BTrees":
        from BTrees.OOBTree import OOBTree

        return rangekit.SortedDict, OOBTree
    return getattr(rangekit, name), getattr(__import__(peer), name)


def churn(n, count, name, kind, peer="sortedcontainers"):
    """Insert a new key and delete an old one."""
    values = list(dict.fromkeys(map(KINDS[kind], arguments(n + 2 * count, 0)[0])))
    steps = list(zip(values[-count:], values))

    def maker(cls):
        container = cls()
        if name != "SortedDict":
            container.update(values[:-count])
            return partial(in_collection, container.add, container.remove)
        for key in values[:-count]:
            container[key] = 0
        return partial(in_mapping, container)

    def in_collection(add, remove):
        for new, old in steps:
            add(new)
            remove(old)

    def in_mapping(table):
        for new, old in steps:
            table[new] = 0
            del table[old]

    return [partial(maker, cls) for cls in classes(name, peer)]


def exhaust(values):
    for _ in values:
        pass


# A job takes a container, the keys that it was made of, and random ranks. Those first take O(n).
WHOLE = {
    "building": lambda c, keys, _: len(type(c)(keys)),
    "iteration": lambda c, *_: exhaust(c),
    "copy": lambda c, *_: len(c.copy()),
    "pickling": lambda c, *_: len(pickle.loads(pickle.dumps(c))),
    "items": lambda c, *_: exhaust(c.items()),
    "union": lambda c, keys, _: len(c | range(len(keys))),
}
EACH = {
    "lookup": lambda c, keys, ranks: sum(rank in c for rank in ranks),
    "view slice of 100": lambda c, _, ranks: sum(len(c.values()[i : i + 100]) for i in ranks),
    "del slice of 10": lambda c, _, ranks: [
        c.__delitem__(slice(i // 4, i // 4 + 10)) for i in ranks
    ],
}


def job(n, count, name, work):
    values, steps = arguments(n, count)
    keys = dict.fromkeys(values) if name == "SortedDict" else values
    ranks = [step[0] for step in steps]
    run = (WHOLE | EACH)[work]
    return [lambda cls=cls: partial(run, cls(keys), keys, ranks) for cls in classes(name)]


def order_book(n, count, kind):
    """Set or clear one price level, then read the ten best."""
    values, steps = arguments(n, count)
    prices = list(map(KINDS[kind], values))
    steps = [(prices[i], v % 3) for i, v, *_ in steps]

    def loop(book):
        total = 0
        for price, volume in steps:
            if volume:
                book[price] = volume
            else:
                book.pop(price, None)
            for _, resting in islice(book.items(), 10):
                total += resting
        return total

    return [
        lambda cls=cls: partial(loop, cls(dict.fromkeys(prices, 1)))
        for cls in classes("SortedDict")
    ]
