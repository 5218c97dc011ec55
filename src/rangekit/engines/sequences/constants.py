"""The sizes of a rope's parts, a piece's flags, and the registers."""

from ...core.flags import BUNDLED

# The most values in a leaf. A built-in fold is so quick that fewer, longer leaves win.
SHORT_RUN = 16
if BUNDLED:
    LONG_RUN = 64
else:
    LONG_RUN = 256
BARE_RUN = 256  # without an operation

# A piece's flags. `FOLDED << 1` says that `back` is known, as `FOLDED` does of `fold`.
FLIPPED = 1
FOLDED = 2
BOTH_FOLDED = 6
COMMUTES = 8
CHANGED = 16
TAGS = 17

# A piece's own words: how many a value may take, which `fetch` relies on, and where each lies.
INLINE = 2
FOLD = 0
BACK = 2
CHANGE = 4

# The cells of values: two for results, then these.
PART_CELL = 2
PAIR_CELLS = 3  # the folds of a branch's two parts
LEAF_CELLS = 5  # and on: the values of up to two leaves

# The cells of changes: two for `tagged`, then those that a fold has passed on its way down.
ABOVE_CELL = 2
SIDE_CELL = 3
CHANGE_CELLS = 4
