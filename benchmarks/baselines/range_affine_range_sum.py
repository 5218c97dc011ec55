"""Library Checker's range_affine_range_sum with ac-library-python, packed as ours is."""

import sys

from atcoder.lazysegtree import LazySegTree

M = 998244353
LOW = 2**30 - 1  # a run is length << 30 | sum, and b*x + c is b << 30 | c


def add(left, right):
    return ((left >> 30) + (right >> 30)) << 30 | ((left & LOW) + (right & LOW)) % M


def apply(f, run):
    return run & ~LOW | ((f >> 30) * (run & LOW) + (f & LOW) * (run >> 30)) % M


def compose(g, f):
    b = g >> 30
    return b * (f >> 30) % M << 30 | (b * (f & LOW) + (g & LOW)) % M


lines = (list(map(int, line.split())) for line in sys.stdin.buffer)
next(lines)
tree = LazySegTree(add, 0, apply, compose, 1 << 30, [1 << 30 | value for value in next(lines)])
answers = []
for kind, start, stop, *f in lines:
    if kind == 0:
        tree.apply(start, stop, f[0] << 30 | f[1])
    else:
        answers.append(tree.prod(start, stop) & LOW)
print("\n".join(map(str, answers)))
