"""Checks of each engine's invariants, in both forms.

A check only reads fields: it must see the work that is put off, and leave it so. Compiled, stored
offsets may wrap, so sums of them are cut to a word.
"""

import struct
from collections import Counter
from functools import reduce
from itertools import accumulate
from math import inf

from rangekit import COMPILED
from rangekit.engines.lines.constants import CHILDREN, OCCUPIED
from rangekit.engines.ordered.constants import UNLIKE
from rangekit.engines.ramps.constants import (
    BASES,
    FAN,
    FLOORS,
    LEADERS,
    NODE_SIZE,
    PEAKS,
    SLOPES,
    SPANS,
)
from rangekit.engines.ranges.constants import RUN
from rangekit.engines.sequences.constants import CHANGE, CHANGED, FLIPPED, FOLD, FOLDED
from rangekit.engines.sums.constants import BLOCK_SIZE
from rangekit.engines.translate.constants import (
    BOOLEAN,
    EXTENDED,
    FLOAT,
    INTEGER,
    NONE,
    TUPLE,
    UNION,
)

from .fields import opened


def check(container):
    fields = opened(container)
    next(CHECKS[c.__name__] for c in type(container).__mro__ if c.__name__ in CHECKS)(fields)


def word(number):
    return (number + 2**63) % 2**64 - 2**63


def as_float(bits):
    return struct.unpack("d", struct.pack("q", bits))[0] if COMPILED else bits


def decoded(layout, words):
    """Return the value that some words hold in a layout."""
    parts = list(map(opened, layout.parts))
    if layout.kind == UNION:
        assert 0 <= words[0] < len(parts)
        return decoded(parts[words[0]], words[1:])
    if layout.kind == TUPLE:
        starts = accumulate((part.width for part in parts), initial=0)
        return tuple.__new__(layout.cls, [decoded(p, words[at:]) for p, at in zip(parts, starts)])
    if layout.kind == EXTENDED:
        return {2**63 - 1: inf, -(2**63): -inf}.get(words[0], words[0])
    return {INTEGER: int, FLOAT: as_float, BOOLEAN: bool, NONE: lambda _: None}[layout.kind](
        words[0]
    )


def cell(cells, i):
    if COMPILED and cells.layout is not None:
        return decoded(cells.layout, cells.words[i * cells.width :])
    return cells.objects[i] if COMPILED else cells.get(i)


def fold_of(cells, places):
    return reduce(cells.function, [cell(cells, i) for i in places])


def agree(kept, computed):
    assert kept == computed or "nan" in repr(computed)


def check_multiset(multiset):
    members = multiset._members_
    tree = members.tree

    def values_below(node, height):
        assert node.size or node == tree.root
        if not height:
            return [word(key + tree.offset) for key in node.keys[: node.size]]
        values = []
        for i in range(node.size):
            below = values_below(node.children[i], height - 1)
            assert (word(node.keys[i] + tree.offset), node.counts[i]) == (below[-1], len(below))
            assert not tree.summed or node.sums[i] + tree.offset * len(below) == sum(below)
            values += below
        return values

    values = values_below(tree.root, tree.height)
    assert values == sorted(values)
    assert len(values) == tree.size
    waiting = members.waiting
    keys = waiting.listed.data[: waiting.listed.size]
    keys += [
        waiting.first + i for i in range(waiting.counts.size) for _ in range(waiting.counts.data[i])
    ]
    values += [word(key + tree.offset) for key in keys]
    assert len(values) == members.size == multiset._size_
    if values:
        assert (members.low, members.high) == (min(values), max(values))


def kinetic_values(tree):
    """Return the elements, and check each certificate that holds."""

    def below(level, item, slope, base):
        if not level:
            return [word(tree.row[item] + slope * item + base)] if item < tree.size else []
        if item * FAN**level >= tree.size:
            return []
        at = tree.starts[level] + item // FAN * NODE_SIZE + item % FAN
        own = {field: tree.nodes[at + field] for field in range(0, NODE_SIZE, FAN)}
        tags = slope + own[SLOPES], base + own[BASES]
        values = [x for c in range(FAN) for x in below(level - 1, item * FAN + c, *tags)]
        if 0 <= word(slope - own[FLOORS]) < own[SPANS]:
            assert own[LEADERS] == item * FAN**level + values.index(max(values))
            assert max(values) == word(own[PEAKS] + slope * own[LEADERS] + base)
        return values

    return [x for item in range(FAN) for x in below(tree.height, item, 0, 0)]


def check_ramps(array):
    row = array._row_
    values = kinetic_values(row.highs.kinetic)
    assert all(row.floor <= value <= row.ceiling for value in values)
    assert row.lows is None or values == [~value for value in kinetic_values(row.lows.kinetic)]
    if (hull := row.highs.hull) is not None:
        for node in range(1, hull.leaves):
            children = hull.nodes[2 * node], hull.nodes[2 * node + 1]
            assert not hull.nodes[node].bridged or all(child.bridged for child in children)


def check_beats(array):
    tree = array._tree_

    def seen_from(o):
        """The elements below a node, with its own pending change and none from above."""
        if o < tree.leaves:
            below = seen_from(2 * o) + seen_from(2 * o + 1)
        else:
            below = tree.row[(o - tree.leaves) * RUN :][: tree.size[o]]
        low, high, offset = word(tree.low[o]), word(tree.high[o]), tree.offset[o]
        if not tree.pending[o]:
            assert not offset
        elif low == high and not tree.additive:
            below = [low] * len(below)
        elif tree.ranked:
            ends = {min(below): low, max(below): high}
            below = [ends.get(value, word(value + offset)) for value in below]
        else:
            below = [word(value + offset) for value in below]
        assert (low, high, tree.size[o]) == (min(below), max(below), len(below))
        assert not tree.summed or tree.total[o] == sum(below)
        if tree.ranked:
            distinct = sorted(set(below))
            assert (tree.lows[o], tree.highs[o]) == (below.count(low), below.count(high))
            assert (tree.next_low[o], tree.next_high[o]) == (distinct[:2][-1], distinct[-2:][0])
        return below

    assert (len(seen_from(1)) if tree.leaves else 0) == array._size_


def fenwick_nodes(tree):
    return (tree.words if COMPILED and tree.small else tree.wides)[: tree.size + 1]


def check_weights(container):
    weights = container._weights_
    row = weights.row[weights.first :][: weights.capacity]
    row = list(map(as_float, row)) if weights.floats else row
    assert weights.size == container._size_ and not any(row[weights.size :])
    assert weights.negatives == sum(weight < 0 for weight in row)
    if weights.floats:
        tree = weights.tree
        assert all(tree[o] == tree[2 * o] + tree[2 * o + 1] for o in range(1, weights.first))
    else:
        assert weights.total == sum(row)
        for i, node in enumerate(fenwick_nodes(weights.tree)):
            assert node == sum(row[(i & i - 1) * BLOCK_SIZE : i * BLOCK_SIZE])
    for extremes in filter(None, (weights.lows, weights.highs)):
        assert [cell(extremes.cells, extremes.size + i) for i in range(extremes.size)] == row
        check_fold_tree(extremes)


def check_fold_tree(tree):
    assert not tree.logged and not tree.dirty
    for level in range(1, tree.height):
        for o in range(((tree.size - 1) >> level) + 1, 2 * tree.size >> level):
            fold = fold_of(tree.cells, [2 * o, 2 * o + 1])
            if tree.lazy and tree.pending[o]:
                fold = tree.changes.function(cell(tree.tags, o), fold, 1 << level)
            agree(cell(tree.cells, o), fold)


def check_stacks(deque):
    stacks = deque._stacks_
    tail = stacks.head + deque._size_
    assert 1 <= stacks.head <= stacks.first <= stacks.pivot <= stacks.last <= tail <= stacks.room
    assert stacks.size == deque._size_ <= stacks.most
    for i in range(stacks.first, stacks.last):
        left = 2 * i if i < stacks.pivot else 2 * i - 1
        right = 2 * i + 3 if i < stacks.pivot else 2 * i
        places = [2 * i] if i in (stacks.pivot - 1, stacks.pivot) else [left, right]
        agree(cell(stacks.cells, 2 * i + 1), fold_of(stacks.cells, places))


def check_counted(tree, summary=None):
    """`summary(node, slot, child)` checks what a branch keeps for a child that is not stale."""

    def entries_below(node):
        most = tree.fan if node.height else tree.width
        assert 0 < node.size == len(node.keys) <= most or node == tree.root
        hints = node.hints[: node.size] if COMPILED else [0] * node.size
        if not node.height:
            assert not tree.paired or len(node.items) == node.size
            return list(zip(node.keys, hints))
        entries = []
        for slot, child in enumerate(map(opened, node.items)):
            below = entries_below(child)
            assert child.height == node.height - 1 and node.counts[slot] == len(below)
            assert node.keys[slot] is below[-1][0] and hints[slot] == below[-1][1]
            if summary and not node.stale >> slot & 1:
                assert not child.height or not child.stale & (1 << child.size) - 1
                summary(node, slot, child)
            entries += below
        return entries

    entries = entries_below(tree.root)
    assert len(entries) == tree.size and not tree.dirty and not tree.logged
    assert not any(later[0] < earlier[0] for earlier, later in zip(entries, entries[1:]))
    if COMPILED and tree.hints.kind != UNLIKE:
        assert sorted(hint for _, hint in entries) == [hint for _, hint in entries]


def check_hashed(order, members):
    check_counted(order._tree_)
    leaves, found = [order._tree_.root], []
    while leaves:
        if (node := leaves.pop()).height:
            leaves += map(opened, node.items)
        else:
            found += node.items if order._tree_.paired else node.keys
    assert len(found) == len(members) and set(found) == set(members)


def check_fold_map(mapping):
    tree = mapping._tree_

    def summary(node, slot, child):
        below = range(child.base, child.base + child.size)
        agree(cell(tree.cells, node.base + slot), fold_of(tree.cells, below))

    check_counted(tree, summary)


def check_range_map(line):
    tree = line._steps_

    def numbers(node):
        return node.wides if tree.small else node.integers

    def steps_below(node):
        if not node.height:
            return numbers(node)[: node.size]
        return [step for child in node.items for step in steps_below(opened(child))]

    def summary(node, slot, child):
        sums = list(accumulate(steps_below(child)))
        assert numbers(node)[3 * slot : 3 * slot + 3] == [sums[-1], min(sums), max(sums)]

    check_counted(tree, summary)
    steps = steps_below(tree.root)
    assert all(steps) and not sum(steps)
    assert all(abs(value) <= tree.bound for value in accumulate(steps))


def check_intervals(intervals):
    tree = intervals._tree_
    if tree.unbuilt:
        keys = list(zip(*tree.columns.as_lists()[:2]))
        assert keys == sorted(keys) and len(keys) == tree.size and not opened(tree.root).size
        return

    def keys_below(node):
        return (
            [key for child in node.items for key in keys_below(opened(child))]
            if node.height
            else node.keys
        )

    def summary(node, slot, child):
        assert child.memo == max(stop for _, stop in keys_below(child))

    check_counted(tree, summary)
    if tree.columns is not None:
        assert list(zip(*tree.columns.as_lists()[:2])) == keys_below(tree.root)
    if tree.by_stop is not None:
        check_counted(tree.by_stop)
        assert keys_below(tree.by_stop.root) == sorted((b, 0, a) for a, b in keys_below(tree.root))


def check_rope(sequence):
    rope, seen = sequence._list_.shared, set()

    def kept(piece, value, at):
        """Return a fold or a change, which may lie in the piece's own words."""
        return (
            decoded(value, piece.words[at:])
            if "Layout" in repr(getattr(value, "owner", 0))
            else value
        )

    def bare_values(piece):
        if piece.height:
            return tagged_values(piece.left) + tagged_values(piece.right)
        if isinstance(run := piece.values, list):
            return run
        return [decoded(run.layout, run.data[i * run.layout.width :]) for i in range(piece.size)]

    def tagged_values(piece):
        values = bare_values(piece)[:: -1 if piece.flags & FLIPPED else 1]
        if not piece.flags & CHANGED:
            return values
        return [rope.changes.function(kept(piece, piece.change, CHANGE), x, 1) for x in values]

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
                assert 0 < piece.size == len(bare_values(piece)) <= rope.run
            if piece.size < 64 and piece.flags & FOLDED:
                agree(
                    kept(piece, piece.fold, FOLD), reduce(rope.cells.function, bare_values(piece))
                )

    if sequence._size_:
        assert sequence._list_.root.size == sequence._size_
        visit(sequence._list_.root)


def check_wavelet(matrix, ranks):
    row = list(zip(ranks, matrix.weights.data[: len(ranks)]))
    for level in range(matrix.levels):
        bits = [rank >> matrix.levels - 1 - level & 1 for rank, _ in row]
        for block, stored in enumerate(matrix.bits.data[level * matrix.stride :][: matrix.stride]):
            own = sum(bit << i for i, bit in enumerate(bits[32 * block : 32 * block + 32]))
            assert stored == sum(bits[: 32 * block]) << 32 | own
        row = [entry for side in (0, 1) for entry, bit in zip(row, bits) if bit == side]
        if matrix.sums:
            sums = [0, *accumulate(weight for _, weight in row)]
            for i, node in enumerate(fenwick_nodes(opened(matrix.sums[level]))):
                assert node == sums[i] - (sums[i & i - 1] if matrix.changing else 0)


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


def check_grid(table):
    grid = table._grid_
    for i in range(grid.rows + 1):
        for j in range(grid.columns + 1):
            block = [(y, x) for y in range(i & i - 1, i) for x in range(j & j - 1, j)]
            total = sum(grid.cells.data[y * grid.columns + x] for y, x in block)
            assert grid.nodes[i * (grid.columns + 1) + j] == total


def check_window(live):
    window = live._window_
    values = window.values
    assert (window.committed, window.logged) == (values.stop, 0)
    members = [
        values.items[i & values.mask] for i in range(values.start, values.start + window.size)
    ]
    members = [x for x in members if x is not None and x == x]
    assert not window.counted or window.present == len(members)
    if window.tree is not None:
        check_counted(window.tree)
        assert window.tree.size == len(members)
    assert window.copies is None or window.copies == Counter(members)
    for queue, best in (window.lows, min), (window.highs, max):
        if queue is not None:
            kept = [x for i, x in enumerate(members) if x == best(members[i:])]
            assert [queue.items[i & queue.mask] for i in range(queue.start, queue.stop)] == kept


CHECKS = {
    "MovingWindow": check_window,
    "SumGrid": check_grid,
    "FoldList": check_rope,
    "LineEnvelope": check_lines,
    "PointGrid": lambda grid: check_wavelet(
        grid._matrix_, [grid._ys_.ranks.data[i] for i in grid._xs_.order.data[: grid._size_]]
    ),
    "WaveletMatrix": lambda w: check_wavelet(w._matrix_, w._axis_.ranks.data[: w._size_]),
    "FoldMap": check_fold_map,
    "IntervalList": check_intervals,
    "RangeMap": check_range_map,
    "SortedList": lambda container: check_counted(container._tree_),
    "SortedSet": lambda members: check_hashed(members, members._table_.members),
    "SortedDict": lambda table: check_hashed(
        table._order_, dict.keys(getattr(table, "owner", table))
    ),
    "FoldDeque": check_stacks,
    "LazySegmentTree": lambda container: check_fold_tree(container._tree_),
    "RampArray": check_ramps,
    "RangeArray": check_beats,
    "SegmentTree": lambda container: check_fold_tree(container._tree_),
    "SortedMultiset": check_multiset,
    "SumTree": check_weights,
}
