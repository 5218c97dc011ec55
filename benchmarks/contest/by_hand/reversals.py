"""A splay tree in arrays, between two sentinels. Node 0 is no node."""

import sys


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


class Splay:
    def __init__(self, values):
        self.values = [0, 0, *values, 0]
        count = len(self.values)
        self.children = [0] * (2 * count)
        self.sizes, self.sums, self.flipped = ([0] * count for _ in range(3))
        self.root = self.build(1, count)

    def build(self, start, stop):
        if start == stop:
            return 0
        node = start + stop >> 1
        self.children[2 * node] = self.build(start, node)
        self.children[2 * node + 1] = self.build(node + 1, stop)
        self.pull(node)
        return node

    def pull(self, node):
        left, right = self.children[2 * node], self.children[2 * node + 1]
        self.sizes[node] = self.sizes[left] + 1 + self.sizes[right]
        self.sums[node] = self.sums[left] + self.values[node] + self.sums[right]

    def rotate(self, node, side):
        child = self.children[2 * node + side]
        self.children[2 * node + side] = self.children[2 * child + 1 - side]
        self.children[2 * child + 1 - side] = node
        self.pull(node)
        return child

    def splay(self, node, rank):
        """Bring a rank to the top of a subtree, and return its node."""
        children, flipped, path = self.children, self.flipped, []
        while True:
            flip, flipped[node] = flipped[node], 0
            left, right = children[2 * node + flip], children[2 * node + 1 - flip]
            children[2 * node], children[2 * node + 1] = left, right
            flipped[left] ^= flip
            flipped[right] ^= flip
            if rank == self.sizes[left]:
                break
            side = int(rank > self.sizes[left])
            rank -= side * (self.sizes[left] + 1)
            path.append(2 * node + side)
            node = children[2 * node + side]
        while path:
            link = path.pop()
            children[link] = node
            if path and (path[-1] ^ link) & 1 == 0:
                self.rotate(path.pop() >> 1, link & 1)
            elif path:
                self.rotate(link >> 1, link & 1)
                link = path.pop()
                children[link] = node
            self.rotate(link >> 1, link & 1)
        self.pull(node)
        return node

    def isolate(self, start, stop):
        """Return the root of a subtree that holds just one range."""
        self.root = self.splay(self.root, stop + 1)
        left = self.children[2 * self.root] = self.splay(self.children[2 * self.root], start)
        return self.children[2 * left + 1]


def answers():
    _, queries = read()
    tree = Splay(read())
    for _ in range(queries):
        kind, start, stop = read()
        node = tree.isolate(start, stop)
        if kind == 0:
            tree.flipped[node] ^= 1
        else:
            yield tree.sums[node]


print("\n".join(map(str, answers())))
