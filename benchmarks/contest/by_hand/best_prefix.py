"""A segment tree in two arrays."""

import sys


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    size, queries = read()
    sums = [0] * size + read()
    bests = [max(value, 0) for value in sums]

    def pull(node):
        sums[node] = sums[2 * node] + sums[2 * node + 1]
        bests[node] = max(bests[2 * node], sums[2 * node] + bests[2 * node + 1])

    for node in range(size - 1, 0, -1):
        pull(node)
    for _ in range(queries):
        kind, first, second = read()
        if kind == 0:
            node = first + size
            sums[node], bests[node] = second, max(second, 0)
            while node > 1:
                node >>= 1
                pull(node)
            continue
        left, right = first + size, second + size
        total = best = best_of_rest = 0
        while left < right:
            if left & 1:
                best = max(best, total + bests[left])
                total += sums[left]
            if right & 1:
                best_of_rest = max(bests[right - 1], sums[right - 1] + best_of_rest)
            left, right = left + 1 >> 1, right >> 1
        yield max(best, total + best_of_rest)


print("\n".join(map(str, answers())))
