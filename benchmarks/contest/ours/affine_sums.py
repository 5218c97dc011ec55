"""Apply x -> a * x + b to a range; sum a range, modulo a prime."""

import sys

from rangekit import LazySegmentTree

PRIME = 998244353


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def add(left, right):
    return (left + right) % PRIME


def apply(change, total, length):
    return (change[0] * total + change[1] * length) % PRIME


def compose(newer, older):
    return newer[0] * older[0] % PRIME, (newer[0] * older[1] + newer[1]) % PRIME


def answers():
    _, queries = read()
    tree = LazySegmentTree(read(), add, apply=apply, compose=compose)
    for _ in range(queries):
        kind, start, stop, *change = read()
        if kind == 0:
            tree.update(start, stop, (change[0], change[1]))
        else:
            yield tree.fold(start, stop)


print("\n".join(map(str, answers())))
