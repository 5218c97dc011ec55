"""A lazy tree in three arrays."""

import sys


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


class Tree:
    """Each node has a sum, and a map x -> scale * x + shift that its children are yet to get."""

    def __init__(self, values):
        self.height = len(values).bit_length()
        self.size = size = 1 << self.height
        self.sums = [0] * size + values + [0] * (size - len(values))
        self.scales, self.shifts = [1] * (2 * size), [0] * (2 * size)
        for node in range(size - 1, 0, -1):
            self.pull(node)

    def pull(self, node):
        self.sums[node] = self.sums[2 * node] + self.sums[2 * node + 1]

    def change(self, node, scale, shift, length):
        self.sums[node] = scale * self.sums[node] + shift * length
        self.scales[node] = scale * self.scales[node]
        self.shifts[node] = scale * self.shifts[node] + shift

    def push(self, node, length):
        scale, shift = self.scales[node], self.shifts[node]
        self.change(2 * node, scale, shift, length)
        self.change(2 * node + 1, scale, shift, length)
        self.scales[node], self.shifts[node] = 1, 0

    def push_above(self, first, second):
        for level in range(self.height, 0, -1):
            self.push(first >> level, 1 << level - 1)
            self.push(second >> level, 1 << level - 1)

    def update(self, start, stop, scale, shift):
        left = start = start + self.size
        right = stop = stop + self.size
        self.push_above(start, stop)
        length = 1
        while left < right:
            if left & 1:
                self.change(left, scale, shift, length)
            if right & 1:
                self.change(right - 1, scale, shift, length)
            left, right, length = left + 1 >> 1, right >> 1, 2 * length
        for level in range(1, self.height + 1):
            if start >> level << level != start:
                self.pull(start >> level)
            if stop >> level << level != stop:
                self.pull(stop >> level)

    def sum(self, start, stop):
        left, right, total = start + self.size, stop + self.size, 0
        self.push_above(left, right)
        while left < right:
            total += self.sums[left] * (left & 1) + self.sums[right - 1] * (right & 1)
            left, right = left + 1 >> 1, right >> 1
        return total


def answers():
    _, queries = read()
    tree = Tree(read())
    for _ in range(queries):
        kind, start, stop, *change = read()
        if kind < 2:
            tree.update(start, stop, 1 - kind, change[0])
        else:
            yield tree.sum(start, stop)


print("\n".join(map(str, answers())))
