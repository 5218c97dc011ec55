"""The sizes of a rope's parts."""

# The most values in a leaf. A built-in fold is so quick that fewer, longer leaves win.
SHORT_RUN = 16
LONG_RUN = 256

# A piece's own words: how many a value may take, which `fetch` relies on, and where each lies.
INLINE = 2
FOLD = 0
BACK = 2
CHANGE = 4

LEAF_CELLS = 96  # the first cell for a leaf's values. A fold uses one before it for each level
