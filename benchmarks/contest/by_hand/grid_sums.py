"""A Fenwick tree of Fenwick trees."""

import sys


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    size, queries = read()
    tree = [[0] * (size + 1)] + [[0, *read()] for _ in range(size)]
    for i in range(1, size + 1):
        for j in range(1, size + 1):
            if j + (j & -j) <= size:
                tree[i][j + (j & -j)] += tree[i][j]
    for i in range(1, size + 1):
        if i + (i & -i) <= size:
            for j in range(1, size + 1):
                tree[i + (i & -i)][j] += tree[i][j]

    def corner(i, columns):
        total = 0
        while i:
            row, j = tree[i], columns
            while j:
                total += row[j]
                j &= j - 1
            i &= i - 1
        return total

    for _ in range(queries):
        kind, *query = read()
        if kind == 0:
            i = query[0] + 1
            while i <= size:
                row, j = tree[i], query[1] + 1
                while j <= size:
                    row[j] += query[2]
                    j += j & -j
                i += i & -i
        else:
            top, bottom, left, right = query
            yield (
                corner(bottom, right)
                - corner(top, right)
                - corner(bottom, left)
                + corner(top, left)
            )


print("\n".join(map(str, answers())))
