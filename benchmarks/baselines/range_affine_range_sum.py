"""Library Checker's range_affine_range_sum with ac-library-python."""

import sys

from atcoder.lazysegtree import LazySegTree

M = 998244353
lines = (list(map(int, line.split())) for line in sys.stdin.buffer)
next(lines)
tree = LazySegTree(
    lambda a, b: ((a[0] + b[0]) % M, a[1] + b[1]),
    (0, 0),
    lambda f, run: ((f[0] * run[0] + f[1] * run[1]) % M, run[1]),
    lambda g, f: (f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M),
    (1, 0),
    [(value, 1) for value in next(lines)],
)
answers = []
for kind, start, stop, *f in lines:
    if kind == 0:
        tree.apply(start, stop, tuple(f))
    else:
        answers.append(tree.prod(start, stop)[0])
print("\n".join(map(str, answers)))
