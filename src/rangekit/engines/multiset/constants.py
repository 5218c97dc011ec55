"""The sizes of the multiset's parts."""

from ...core.flags import BUNDLED

# Entries in a node of a `KeyTree`. On PyPy a level costs more than a wider node.
if BUNDLED:
    LEAF_KEYS = 128
    BRANCH_KEYS = 64
else:
    LEAF_KEYS = 64
    BRANCH_KEYS = 32

# The most that a `HingeTable` holds: its cells have 32 bits, and an update walks its top level.
TABLE_MEMBERS = 1 << 25
TABLE_SPREAD = 1 << 21

FEWEST_COUNTED = 1 << 15  # the fewest keys that a `UnsortedKeys` would rather count than list
