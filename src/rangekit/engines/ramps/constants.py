"""The shape of a `RampTree`, and the states of its nodes."""

# Elements in a leaf. Below 16, a ramp's slope could pass 62 bits.
LEAF_BITS = 4
LEAF = 16

CUT = 0  # nothing is known about the node, and no ancestor relies on it
SEEN = 1
BRIDGED = 2
