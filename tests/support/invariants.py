"""Checks of each engine's invariants. They read fields that only the interpreted form shows.

A check only reads: it must see the work that is put off, and leave it so.
"""

from functools import reduce
from itertools import accumulate

import rangekit
from rangekit.engines.lines.constants import CHILDREN, OCCUPIED
from rangekit.engines.ramps.constants import BRIDGED, CUT, LEAF
from rangekit.engines.ranges.constants import RUN
from rangekit.engines.sequences import pieces
from rangekit.engines.sums.constants import BLOCK_SIZE


def check(container):
    if not rangekit.COMPILED:
        CHECKS[type(container).__name__](container)


def check_multiset(multiset):
    members = multiset._members_
    tree = members.tree

    def keys_below(node, height):
        assert node.size or node is tree.root
        if not height:
            return node.keys[: node.size]
        keys = []
        for i in range(node.size):
            below = keys_below(node.children[i], height - 1)
            assert (node.keys[i], node.counts[i]) == (below[-1], len(below))
            assert not tree.summed or node.sums[i] == sum(below)
            keys += below
        return keys

    keys = keys_below(tree.root, tree.height)
    assert keys == sorted(keys)
    assert len(keys) == tree.size
    pile = members.waiting
    keys += pile.listed.data[: pile.listed.size]
    keys += [pile.first + i for i in range(pile.counts.size) for _ in range(pile.counts.data[i])]
    assert len(keys) == members.size == len(multiset)
    if keys:
        assert (members.low, members.high) == (min(keys) + tree.offset, max(keys) + tree.offset)


def indices_below(tree, node):
    if node >= tree.leaves:
        return list(range((node - tree.leaves) * LEAF, (node - tree.leaves + 1) * LEAF))
    return indices_below(tree, 2 * node) + indices_below(tree, 2 * node + 1)


def check_ramps(array):
    row = array._row_
    tree = row.highs
    values = [tree.get(i) for i in range(tree.size)]
    assert all(row.floor <= value <= row.ceiling for value in values)
    assert row.lows is None or values == [~row.lows.get(i) for i in range(tree.size)]
    assert row.sums is None or row.sums.prefix(tree.size) == sum(values)
    for o in range(1, 2 * tree.leaves):
        node = tree.nodes[o]
        if node.state != CUT and o < tree.leaves:
            for child in (2 * o, 2 * o + 1):
                assert tree.nodes[child].state != CUT
                if node.state == BRIDGED and child < tree.leaves:
                    assert tree.nodes[child].state == BRIDGED
        tree.trace(o)
        if 0 <= tree.slope - node.low < node.span:
            assert node.leader == max(indices_below(tree, o), key=values.__getitem__)
            assert values[node.leader] == node.value + tree.slope * node.leader + tree.base


def check_beats(array):
    tree = array._tree_

    def seen_from(o):
        """The elements below a node, with its own pending change and none from above."""
        if o < tree.leaves:
            below = seen_from(2 * o) + seen_from(2 * o + 1)
        else:
            below = tree.row[(o - tree.leaves) * RUN :][: tree.size[o]]
        low, high, offset = tree.low[o], tree.high[o], tree.offset[o]
        if not tree.pending[o]:
            assert not offset
        elif low == high and not tree.additive:
            below = [low] * len(below)
        elif tree.ranked:
            ends = {min(below): low, max(below): high}
            below = [ends.get(value, value + offset) for value in below]
        else:
            below = [value + offset for value in below]
        assert (low, high, tree.size[o]) == (min(below), max(below), len(below))
        assert not tree.summed or tree.total[o] == sum(below)
        if tree.ranked:
            distinct = sorted(set(below))
            assert (tree.lows[o], tree.highs[o]) == (below.count(low), below.count(high))
            assert (tree.next_low[o], tree.next_high[o]) == (distinct[:2][-1], distinct[-2:][0])
        return below

    assert (len(seen_from(1)) if tree.leaves else 0) == len(array)


def check_weights(container):
    weights = container._weights_
    row = weights.row[weights.first :][: weights.capacity]
    assert weights.size == len(container) and not any(row[weights.size :])
    assert weights.negatives == sum(weight < 0 for weight in row)
    if weights.floats:
        tree = weights.tree
        assert all(tree[o] == tree[2 * o] + tree[2 * o + 1] for o in range(1, weights.first))
    else:
        assert weights.total == sum(row)
        for i, node in enumerate(weights.tree.wides):
            assert node == sum(row[(i & i - 1) * BLOCK_SIZE : i * BLOCK_SIZE])
    for extremes in filter(None, (weights.lows, weights.highs)):
        assert extremes.cells.objects[extremes.size :][: extremes.size] == row
        check_fold_tree(extremes)


def check_fold_tree(tree):
    cells = tree.cells.objects
    assert not tree.logged and not tree.torn
    for level in range(1, tree.height):
        for o in range(1, tree.size):
            if tree.is_whole(o, level):
                fold = tree.cells.function(cells[2 * o], cells[2 * o + 1])
                if tree.lazy and tree.pending[o]:
                    fold = tree.changes.function(tree.notes.objects[o], fold, 1 << level)
                assert cells[o] == fold or fold != fold


def check_stacks(deque):
    stacks = deque._stacks_
    cells = stacks.cells.objects
    tail = stacks.head + len(deque)
    assert 1 <= stacks.head <= stacks.first <= stacks.pivot <= stacks.last <= tail <= stacks.room
    assert stacks.size == len(deque) <= stacks.most
    for i in range(stacks.first, stacks.last):
        slots = range(i, stacks.pivot) if i < stacks.pivot else range(stacks.pivot, i + 1)
        assert cells[2 * i + 1] == reduce(stacks.cells.function, [cells[2 * j] for j in slots])


def check_counted(tree, summary=None):
    """`summary(node, slot, height)` checks what a branch keeps for a child that is not stale."""

    def keys_below(node, height):
        assert 0 < node.size == len(node.keys) <= tree.most(height) or node is tree.root
        if not height:
            assert len(node.items) == (node.size if tree.paired else 0)
            return node.keys
        keys = []
        for slot, child in enumerate(node.items):
            below = keys_below(child, height - 1)
            assert node.keys[slot] is below[-1] and node.counts[slot] == len(below)
            if summary and not node.stale >> slot & 1:
                assert height == 1 or not child.stale & (1 << child.size) - 1
                summary(node, slot, height)
            keys += below
        return keys

    keys = keys_below(tree.root, tree.height)
    assert len(keys) == tree.size and not tree.torn
    assert not any(later < earlier for earlier, later in zip(keys, keys[1:]))


def check_fold_map(mapping):
    tree = mapping._tree_
    cells = tree.cells.objects

    def summary(node, slot, height):
        child = node.items[slot]
        assert cells[node.base + slot] == reduce(
            tree.cells.function, cells[child.base :][: child.size]
        )

    check_counted(tree, summary)


def check_range_map(line):
    def steps_below(node, height):
        if not height:
            return node.bigs[: node.size]
        return [step for child in node.items for step in steps_below(child, height - 1)]

    def summary(node, slot, height):
        sums = list(accumulate(steps_below(node.items[slot], height - 1)))
        assert node.bigs[3 * slot : 3 * slot + 3] == [sums[-1], min(sums), max(sums)]

    tree = line._levels_
    check_counted(tree, summary)
    steps = steps_below(tree.root, tree.height)
    assert all(steps) and not sum(steps)
    assert all(abs(value) <= tree.bound for value in accumulate(steps))


def check_rope(sequence):
    rope, seen = sequence._rope_, set()

    def visit(piece):
        if piece not in seen:
            seen.add(piece)
            if piece.height:
                left, right = piece.left, piece.right
                assert abs(left.height - right.height) <= 1 and piece.size == left.size + right.size
                assert piece.height == max(left.height, right.height) + 1
                visit(left)
                visit(right)
            else:
                assert 0 < piece.size == len(piece.values) <= rope.run
            if piece.size < 64 and piece.fold is not pieces.UNKNOWN:
                bare = pieces.twin_of(piece, False)
                bare.flipped, bare.note = False, pieces.UNKNOWN
                rope.read(bare, 0, piece.size, values := [])
                assert piece.fold == reduce(rope.cells.function, values)

    if len(sequence):
        assert sequence._root_.size == len(sequence)
        visit(sequence._root_)


def check_wavelet(matrix, ranks):
    weights = matrix.weights.data
    row = list(zip(ranks, weights))
    for level in range(matrix.levels):
        bits = [rank >> matrix.levels - 1 - level & 1 for rank, _ in row]
        assert [matrix.ones(level, i) for i in range(len(row) + 1)] == [0, *accumulate(bits)]
        row = [entry for side in (0, 1) for entry, bit in zip(row, bits) if bit == side]
        if matrix.sums:
            assert [matrix.weight(level, i, i + 1) for i in range(len(row))] == [w for _, w in row]


def check_lines(envelope):
    tree = envelope._tree_
    nodes, best = tree.nodes.data, max if tree.maximize else min
    lines = [tree.lines.data[i : i + 4] for i in range(0, tree.lines.size, 4)]

    def visit(node, low, high, above):
        above = above + [nodes[node : node + 2]] * nodes[node + OCCUPIED]
        middle = (low + high) // 2
        for side, (first, last) in enumerate([(low, middle), (min(middle + 1, high), high)]):
            if nodes[node + CHILDREN + side]:
                visit(nodes[node + CHILDREN + side], first, last, above)
                continue
            for x in (first, last):
                there = [a * x + b for a, b, start, end in lines if start <= x <= end]
                assert best((a * x + b for a, b in above), default=None) == best(
                    there, default=None
                )

    visit(0, -tree.reach - 1, tree.reach, [])


CHECKS = {
    "FoldList": check_rope,
    "LineEnvelope": check_lines,
    "PointGrid": lambda grid: check_wavelet(
        grid._matrix_, [grid._ys_.ranks.data[i] for i in grid._xs_.order.data[: len(grid)]]
    ),
    "WaveletMatrix": lambda w: check_wavelet(w._matrix_, w._axis_.ranks.data[: len(w)]),
    "FoldMap": check_fold_map,
    "RangeMap": check_range_map,
    "SortedList": lambda container: check_counted(container._tree_),
    "FoldDeque": check_stacks,
    "LazySegmentTree": lambda container: check_fold_tree(container._tree_),
    "RampArray": check_ramps,
    "RangeArray": check_beats,
    "SegmentTree": lambda container: check_fold_tree(container._tree_),
    "SortedMultiset": check_multiset,
    "SumTree": check_weights,
}
