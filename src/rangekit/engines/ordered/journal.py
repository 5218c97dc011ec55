"""The ranks at which a tree has lately changed, so that an iterator can find its place again.

A key alone does not give that place among keys that tie. The iterators own the journal and the tree
refers to it weakly, so a tree that nobody is iterating over records nothing.
"""

from __future__ import annotations


class Journal:
    """Each of `changes` is a rank, how many entries came there or if negative went, and `copies`.

    Those follow the entry that is about to be removed by its value, and cannot be told from it. So
    a reader from either end may take the one that it met first as gone.
    Before the changes came `dropped` more, which are forgotten.
    """

    __slots__ = ("__weakref__", "changes", "copies", "dropped")

    def __init__(self) -> None:
        self.changes: list[tuple[int, int, int]] = []
        self.copies = self.dropped = 0

    def record(self, rank: int, count: int, size: int) -> None:
        """Note a change to a tree of some size. Memory stays in proportion to that."""
        try:
            if len(self.changes) > 8 * size + 4096:
                half = len(self.changes) >> 1
                del self.changes[:half]
                self.dropped += half
            self.changes.append((rank, count, self.copies))
        except MemoryError:  # the change stands, and no reader can get past it
            self.dropped += len(self.changes) + 1
        self.copies = 0

    def position(self) -> int:
        """Return how many changes there have been."""
        return self.dropped + len(self.changes)

    def follow(self, boundary: int, position: int, backward: bool) -> int:
        """Return where a boundary between ranks has moved since a position; -1 if that is unknown.

        An entry that came right at the boundary counts as passed.
        """
        if position < self.dropped:
            return -1
        for rank, count, copies in self.changes[position - self.dropped :]:
            if backward:
                rank += copies
            if rank < boundary:
                boundary = max(boundary + count, rank)
            elif rank == boundary and count > 0 and not backward:
                boundary += count
        return boundary
