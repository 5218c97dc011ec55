"""The shapes of the trees."""

from ...core.flags import BUNDLED

# Children of a node of a `KineticTree`. Compiled, `lanes` needs 16. On PyPy each scan costs a call.
if BUNDLED:
    FAN_BITS = 5
    FAN = 32
else:
    FAN_BITS = 4
    FAN = 16

# A node has a row of `FAN` words for each field. They begin here, in the order of `add_tags`.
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
