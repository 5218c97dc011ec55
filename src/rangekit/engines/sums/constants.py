"""The weights that `IntWeights` keeps in one leaf of its tree. On PyPy a scan costs too much."""

from ...core.flags import BUNDLED

if BUNDLED:
    BLOCK_BITS = 0
    BLOCK_SIZE = 1
else:
    BLOCK_BITS = 3
    BLOCK_SIZE = 8  # one cache line
