"""The sizes of the ordered structures."""

from ...core.flags import BUNDLED

# The most entries in a node of a `CountedTree`. A tree that folds refolds a node for each change,
# so its nodes are narrow unless the operation is a built-in one.
if BUNDLED:
    LIST_WIDTH = 1024
else:
    LIST_WIDTH = 64
LIST_FAN = 32
FOLD_WIDTH = 16
KERNEL_WIDTH = 32
NODE_WORDS = 64  # compiled: room for the hints of a leaf, or the hints and counts of a branch
MOST_LEVELS = 22  # each level more takes eight times as many insertions
SMALL_ROOM = 4  # compiled: the entries that a root leaf has room for at first

# What the keys of a `CountedTree` have in common, which says how to make their hints.
NO_KEYS = 0
NUMBERS = 1
TEXTS = 2
DATES = 3
DURATIONS = 4
WALL_TIMES = 5  # datetimes that share one zone, or have none
INSTANTS = 6  # datetimes with fixed offsets
IN_TUPLES = 16  # added to a kind: they are the first fields of tuples
UNLIKE = 32
