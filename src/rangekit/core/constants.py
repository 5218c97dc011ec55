"""Constants that the build fixes: Cython replaces each name below by its value.

That turns them into C constants, and removes the branch of `if COMPILED` or `if TYPE_CHECKING`
that does not apply before any name in it is looked up. The bundler does the same.
"""

COMPILED = False  # true inside a compiled module
BUNDLED = False  # true inside a bundle
TYPE_CHECKING = False

# What a container will allow.
NEW = 0  # __init__ has not run
READY = 1
BUSY = 2  # a call that may run the user's code is under way
BROKEN = 3  # __init__ has not finished, or an update was interrupted

# Elements in a leaf of a RampArray or RangeArray. Below 16, a ramp's slope could pass 62 bits.
LEAF_BITS = 4
LEAF = 16

# What is known about a node of a RampArray's tree.
CUT = 0  # nothing, and no ancestor relies on it
SEEN = 1
BRIDGED = 2

# Entries in a node of a SortedMultiset's tree. On PyPy a level costs more than a wider node.
if BUNDLED:
    LEAF_KEYS = 128
    BRANCH_KEYS = 64
else:
    LEAF_KEYS = 64
    BRANCH_KEYS = 32

# The most that a HingeTable holds: its cells have 32 bits, and an update walks its coarsest level.
TABLE_MEMBERS = 1 << 25
TABLE_SPREAD = 1 << 21

# How `Cells` stores and combines its values. Integer modes lie between OBJECTS and FLOAT_MIN.
OBJECTS = 0
INT_MIN = 1
INT_MAX = 2
INT_ADD = 3
INT_GCD = 4
INT_AND = 5
INT_OR = 6
INT_XOR = 7
FLOAT_MIN = 8
FLOAT_MAX = 9
FLOAT_ADD = 10
