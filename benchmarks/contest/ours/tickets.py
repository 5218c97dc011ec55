"""Each customer takes the dearest ticket that is left within a budget."""

import sys

from rangekit import SortedList


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    read()
    prices = SortedList(read())
    for budget in read():
        price = prices.floor(budget)
        if price is not None:
            prices.remove(price)
        yield price or -1


print("\n".join(map(str, answers())))
