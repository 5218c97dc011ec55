"""Keys in no order, kept as cheaply as possible until someone needs them sorted.

New keys join a list. Once that is long and the keys lie close together, it is emptied into a count
for each key, so that millions of them take no more memory than their spread.
"""

from __future__ import annotations

from ...core.flags import COMPILED

if not COMPILED:
    from ...core.ints import Ints
    from ...core.machine import move


class UnsortedKeys:
    """The keys in `listed`, and `counts[i]` copies of the key `first + i`: `counted` in all."""

    def __init__(self) -> None:
        self.listed = Ints()
        self.counts = Ints()
        self.first = self.counted = 0

    def condense(self, first: int, spread: int) -> None:
        """Count the listed keys. Every key lies in `first..first + spread`."""
        if not self.counted or first != self.first or spread >= self.counts.size:
            counts = Ints()
            counts.resize(spread + 1)
            for i in range(spread + 1):
                counts.data[i] = 0
            if self.counted:
                move(counts.data, self.first - first, self.counts.data, 0, self.counts.size)
            self.counts = counts
            self.first = first
        tallies = self.counts.data
        keys = self.listed.data
        for i in range(self.listed.size):
            tallies[keys[i] - first] += 1
        self.counted += self.listed.size
        self.listed.size = 0

    def spread_out(self) -> None:
        """List every key."""
        if self.counted:
            listed = self.listed
            listed.reserve(self.counted)
            nothing = Ints()
            for i in range(self.counts.size):
                for _ in range(self.counts.data[i]):
                    listed.push(self.first + i)
            self.counts = nothing
            self.counted = 0
