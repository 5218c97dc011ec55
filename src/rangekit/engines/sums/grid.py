"""Exact sums of rectangles under point updates: a Fenwick tree whose nodes are Fenwick trees.

Node (i, j) is the sum of the `i & -i` rows before row `i` and the `j & -j` columns before column
`j`. Row 0 and column 0 of the nodes are 0.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import narrow, new_wides, release, wide
if TYPE_CHECKING:
    from ...core.ints import Ints


class Grid:
    """`cells` has the values row by row, and `nodes` the tree, in rows of `columns + 1`."""

    def __dealloc__(self) -> None:
        release(self.nodes)

    def hold(self, cells: Ints, rows: int, columns: int) -> None:
        """Take over the values, and build the tree. O(rows * columns)."""
        self.cells = cells
        self.rows = rows
        self.columns = columns
        width = columns + 1
        self.nodes: list[int] = new_wides((rows + 1) * width)
        nodes = self.nodes
        for i in range(rows):
            for j in range(1, width):
                node = (i + 1) * width + j
                nodes[node] += cells.data[i * columns + j - 1]
                if j + (j & -j) < width:
                    nodes[node + (j & -j)] += nodes[node]
        for i in range(1, rows):
            parent = i + (i & -i)
            if parent <= rows:
                for j in range(1, width):
                    nodes[parent * width + j] += nodes[i * width + j]

    def get(self, row: int, column: int) -> int:
        """Return one value."""
        value: int = self.cells.data[row * self.columns + column]
        return value

    def add(self, row: int, column: int, amount: int) -> None:
        """Add to one value, which must then fit."""
        self.cells.data[row * self.columns + column] += narrow(amount)
        width = self.columns + 1
        i = row + 1
        while i <= self.rows:
            j = column + 1
            while j < width:
                self.nodes[i * width + j] += amount
                j += j & -j
            i += i & -i

    def sum(self, top: int, bottom: int, left: int, right: int) -> int:
        """Sum a rectangle. The prefixes of its four corners are read together."""
        nodes = self.nodes
        total = wide(0)
        while top != bottom:
            upper = top * (self.columns + 1)
            lower = bottom * (self.columns + 1)
            start = left
            stop = right
            while start != stop:
                total += nodes[lower + stop] - nodes[lower + start]
                total -= nodes[upper + stop] - nodes[upper + start]
                start &= start - 1
                stop &= stop - 1
            top &= top - 1
            bottom &= bottom - 1
        return total
