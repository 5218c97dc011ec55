"""The shapes of the trees."""

from ...core.flags import BUNDLED

# Children of a node of a `KineticTree`. Compiled there must be 16, or a slope could pass 62 bits.
if BUNDLED:
    FAN_BITS = 2
    FAN = 4
else:
    FAN_BITS = 4
    FAN = 16

# A node has a row of `FAN` words for each field. They begin here.
SLOPES = 0
BASES = FAN
PEAKS = 2 * FAN
LEADERS = 3 * FAN
FLOORS = 4 * FAN
SPANS = 5 * FAN
NODE_SIZE = 6 * FAN

# Elements in a leaf of a `BridgeTree`.
LEAF_BITS = 4
LEAF = 16
