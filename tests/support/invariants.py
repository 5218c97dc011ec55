"""Checks of each structure's invariants. They read fields that only the interpreted form shows."""

import rangekit
from rangekit.core.constants import BRIDGED, CUT, LEAF


def check(container):
    checker = {
        "RampArray": check_ramps,
        "RangeArray": check_beats,
        "SortedMultiset": check_multiset,
    }.get(type(container).__name__)
    if checker and not rangekit.COMPILED:
        checker(container)


def check_multiset(multiset):
    members = multiset._members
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
    keys += members.waiting.data[: members.waiting.size]
    assert len(keys) == members.size == len(multiset)
    if keys:
        assert (members.low, members.high) == (min(keys) + tree.offset, max(keys) + tree.offset)


def indices_below(tree, node):
    if node >= tree.leaves:
        return list(range((node - tree.leaves) * LEAF, (node - tree.leaves + 1) * LEAF))
    return indices_below(tree, 2 * node) + indices_below(tree, 2 * node + 1)


def check_ramps(array):
    values = array.tolist()
    assert all(array._floor <= value <= array._ceiling for value in values)
    tree = array._highs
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
    values = array.tolist()  # this pushes every pending change
    tree = array._tree
    for o in range(1, 2 * tree.leaves):
        below = [values[i] for i in indices_below(tree, o) if i < len(values)]
        assert (tree.low[o], tree.high[o], tree.size[o]) == (min(below), max(below), len(below))
        assert not tree.summed or tree.total[o] == sum(below)
        if tree.ranked:
            distinct = sorted(set(below))
            assert tree.lows[o] == below.count(distinct[0])
            assert tree.highs[o] == below.count(distinct[-1])
            assert (tree.next_low[o], tree.next_high[o]) == (distinct[:2][-1], distinct[-2:][0])
