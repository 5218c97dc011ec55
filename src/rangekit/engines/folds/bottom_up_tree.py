"""Folds of ranges under point updates: a bottom-up segment tree.

Value `i` is cell `n + i`, and cell `o` is the fold of cells `2o` and `2o + 1`. For n = 6:

    cell    2     3     4     5    6  7  8  9  10  11
    fold   cdef   ab    cd    ef   a  b  c  d   e   f

So the node `o` at `level` covers the cells from `o << level` up to `(o + 1) << level`. Only *whole*
nodes, which lie within `n..2n`, are ever computed: cell 1 above would be "cdefab". Thus the
operation sees nothing but neighbours, in order, and needs no identity.

The whole nodes that have no whole parent are the *roots*: 3 and 2 above. They grow from each end
towards the middle, so the fold of everything is a running fold from each end. Its steps are the
`joins`, whose results are cached. The first `fresh` of those are right.

Cells `2n` and `2n + 1` are scratch. Then comes that cache, and from `log_cell` on the old contents
of the nodes in `log`.
"""

from __future__ import annotations

from ...core.flags import BUNDLED, COMPILED, TYPE_CHECKING, uses

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import bit_length, narrow, odd_part, smaller
    from .fold_engine import FoldEngine
if TYPE_CHECKING:
    from typing import Any

    from .cells import Cells
    from .words import climb_words, span_words


class BottomUpTree(FoldEngine):
    """A fixed number of values. Ranges given to it are valid and not empty."""

    def build(self) -> None:
        """Make the tree from the values that `cells` has loaded. O(n)."""
        cells = self.cells
        size = self.size = cells.capacity
        if COMPILED:
            self.begin(size, ...)
        self.height = bit_length(size)
        self.lazy = False
        self.fresh = 0
        self.joins: Ints = None  # type: ignore[assignment]
        self.log_cell = 2 * size + 2 + 2 * self.height + 2
        self.log = Ints()
        self.allow(4 * self.height + 4)
        cells.copy_run(size, 0, size)
        cells.forget(0, size)
        for level in range(1, self.height):
            for node in range(((size - 1) >> level) + 1, 2 * size >> level):
                cells.combine(node, 2 * node, 2 * node + 1)

    def allow(self, count: int) -> None:
        """Set how many nodes can be logged. The log must be empty."""
        log = Ints()
        log.resize(count)
        self.cells.resize(self.log_cell + count)
        self.log = log

    def remember(self, node: int) -> None:
        """Log a node that is about to change."""
        self.cells.copy(self.log_cell + self.logged, node)
        self.log.data[self.logged] = node
        self.logged += 1

    def rollback(self) -> None:
        """Undo what was logged, newest first."""
        for entry in range(self.logged - 1, -1, -1):
            self.cells.copy(self.log.data[entry], self.log_cell + entry)
        self.commit()

    def commit(self) -> None:
        """Keep the changes of this call."""
        logged = self.logged
        self.logged = 0
        self.dirty = False
        if logged and not BUNDLED:
            self.cells.forget(2 * self.size, 2 * self.size + 2)
            self.cells.forget(self.log_cell, self.log_cell + logged)
        if uses("set_many") and self.log.size > 4 * self.height + 4:
            try:
                self.allow(4 * self.height + 4)
            except MemoryError:  # the change stands, and the log stays long
                pass

    def is_whole(self, node: int, level: int) -> bool:
        """Say whether a node lies within the values."""
        return node << level >= self.size and (node + 1) << level <= 2 * self.size

    def expose(self, leaf: int) -> None:
        """If `lazy`: push the nodes above a cell."""

    def push(self, node: int, level: int) -> None:
        """If `lazy`: bring a node's children up to date."""

    def settle(self, start: int, stop: int) -> int:
        """Bring the values of a range, which may be empty, up to date; return the first's cell."""
        start += self.size
        stop += self.size
        if self.lazy and stop - start == 1:
            self.expose(start)
        elif self.lazy and start < stop:
            for level in range(self.height, 0, -1):
                for node in range(start >> level, ((stop - 1) >> level) + 1):
                    self.push(node, level)
        return start

    def spans(self, start: int, stop: int) -> bool:
        """Write the fold of a range to cell `2n`, if a kernel's shortcut can; say whether so."""
        size = self.size
        return not self.lazy and span_words(
            self.cells.kernel, self.cells.words, 2 * size, size + start, size + stop - 1
        )

    def fold(self, start: int, stop: int) -> int:
        """Return a cell that holds the fold of a range."""
        size = self.size
        if stop - start == size:
            return self.fold_all()
        if COMPILED and self.spans(start, stop):
            return 2 * size
        if self.lazy:
            return self.fold_lazily(size + start, size + stop)
        return self.fold_nodes(size + start, size + stop)

    def fold_nodes(self, start: int, stop: int) -> int:
        """Do as `fold` for the cells `start..stop`. Ever larger nodes come from each end."""
        cells = self.cells
        target = 2 * self.size
        first = start
        while start + (start & -start) <= stop:
            if start == first:
                cells.copy(target, odd_part(start))
            else:
                cells.combine(target, target, odd_part(start))
            start += start & -start
        if start < stop:
            right = target if start == first else target + 1
            cells.copy(right, odd_part(stop) - 1)
            stop &= stop - 1
            while start < stop:
                cells.combine(right, odd_part(stop) - 1, right)
                stop &= stop - 1
            if right != target:
                cells.combine(target, target, right)
                if not BUNDLED:
                    cells.forget(right, right + 1)
        return target

    def fold_lazily(self, start: int, stop: int) -> int:
        """If `lazy`: do as `fold` for the cells `start..stop`."""
        raise NotImplementedError

    def plan_joins(self) -> None:
        """List the pairs of cells whose joins fold everything, from the lowest roots up.

        `first_joins` has, for each level, how many of them involve only lower roots.
        """
        size = self.size
        joins = Ints()
        self.first_joins = Ints()
        middle = narrow(1) << bit_length(size - 1)
        left = right = 0  # the cells with the running folds
        for level in range(self.height):
            self.first_joins.push(joins.size >> 1)
            if (middle - size) >> level & 1:
                left = self.plan_join(joins, left, ((size - 1) >> level) + 1)
            if (2 * size - middle) >> level & 1:
                right = self.plan_join(joins, (2 * size >> level) - 1, right)
        self.whole = self.plan_join(joins, left, right)
        self.joins = joins

    def plan_join(self, joins: Ints, left: int, right: int) -> int:
        """Return the cell that is to hold the fold of two, of which one may be 0 for none."""
        if not left or not right:
            return left + right
        joins.push(left)
        joins.push(right)
        return 2 * self.size + 1 + (joins.size >> 1)

    def fold_all(self) -> int:
        """Return a scratch cell that holds the fold of all the values."""
        if self.joins is None:
            self.plan_joins()
        scratch = 2 * self.size
        joins = self.joins.data
        while 2 * self.fresh < self.joins.size:
            step = self.fresh
            self.cells.combine(scratch + 2 + step, joins[2 * step], joins[2 * step + 1])
            self.fresh = step + 1
        self.cells.copy(scratch, self.whole)
        return scratch

    def outdate(self, leaf: int) -> None:
        """Note that the root above a leaf is about to change."""
        if self.fresh:
            level = bit_length(self.path(leaf)) - 1
            self.fresh = smaller(self.fresh, self.first_joins.data[level])
            if not BUNDLED:
                self.cells.forget(2 * self.size + 2 + self.fresh, self.log_cell)

    def path(self, leaf: int) -> int:
        """Return a number with a bit for each whole node from a leaf up.

        They end where the leaf parts from a cell just outside the values.
        """
        return smaller(leaf ^ (self.size - 1), leaf ^ 2 * self.size)

    def set(self, index: int) -> None:
        """Replace one value by the one in cell `2n`, all or none."""
        cells = self.cells
        scratch = 2 * self.size
        leaf = self.size + index
        apart = self.path(leaf)
        self.outdate(leaf)
        if apart == 1 and self.size > 1:  # no node holds this value, yet it must be combinable
            cells.combine(scratch + 1, scratch, leaf + 1)
        if not COMPILED or not climb_words(cells.kernel, cells.words, leaf, apart, scratch):
            self.climb(leaf, apart)

    def climb(self, leaf: int, apart: int) -> None:
        """Write a leaf and recompute the nodes above it. The old path waits in the last cells."""
        cells = self.cells
        saved = cells.capacity - 1
        level = 0
        cells.copy(saved, leaf)
        try:
            self.dirty = True
            cells.copy(leaf, 2 * self.size)
            while apart >> level > 1:
                node = leaf >> level + 1
                cells.copy(saved - level - 1, node)
                level += 1
                cells.combine(node, 2 * node, 2 * node + 1)
                if (
                    not COMPILED
                    and cells.operation.selects
                    and cells.same_integer(node, saved - level)
                ):
                    break
        except BaseException:
            for done in range(level + 1):
                cells.copy(leaf >> done, saved - done)
            self.dirty = False
            raise
        finally:
            if not BUNDLED:  # there, speed matters more than freeing old values at once
                cells.forget(saved - level, saved + 1)

    def prepare(self, index: int) -> None:
        """Bring up to date what `set` reads."""
        if self.lazy:
            leaf = self.size + index
            self.expose(leaf)
            if self.path(leaf) == 1 and self.size > 1:
                self.expose(leaf + 1)

    def replace(self, index: int, value: Any) -> None:
        """Replace one value."""
        self.prepare(index)
        self.cells.put(2 * self.size, value)
        self.set(index)

    def replace_all(self, indices: Ints, values: Cells) -> None:
        """Replace many values. It first logs their paths, or every node if that is less."""
        size = self.size
        if COMPILED:
            self.translate_if_due(indices.size * self.height, ..., ...)
        for i in range(indices.size):
            self.prepare(indices.data[i])
        self.allow(min(2 * size, indices.size * (self.height + 1)) + 4 * self.height + 4)
        if indices.size * (self.height + 1) >= 2 * size:
            for node in range(1, 2 * size):
                self.remember(node)
        else:
            for i in range(indices.size):
                for level in range(bit_length(self.path(size + indices.data[i]))):
                    self.remember((size + indices.data[i]) >> level)
        for i in range(indices.size):
            self.cells.copy_from(2 * size, values, i)
            self.set(indices.data[i])
            self.dirty = False  # the log covers it

    def search(self, origin: int, accepts: Any, forward: bool) -> int:
        """Return how far a range can grow from `origin` while `accepts` holds of its fold.

        It takes ever larger nodes, then smaller ones. `accepts` may read the tree.
        """
        cells = self.cells
        size = self.size
        edge = origin = size + origin
        if size < edge < 2 * size:
            self.expose(edge)
        fold = None
        level = 0
        rising = size > 0
        while level >= 0:
            while rising and not edge >> level & 1:
                level += 1
            node = (edge >> level) - (0 if forward else 1)
            taken = False
            if self.is_whole(node, level):
                self.push(node >> 1, level + 1)
                longer = (
                    cells.get(node)
                    if edge == origin
                    else cells.extended(2 * size, fold, node, forward)
                )
                if accepts(longer):
                    taken = True
                    fold = longer
                    edge = (node + 1 if forward else node) << level
            rising = rising and taken
            if not rising:
                level -= 1
        return edge - size
