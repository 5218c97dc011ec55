"""How a quantile lies between two values."""

LINEAR = 0
LOWER = 1
HIGHER = 2
NEAREST = 3
MIDPOINT = 4
MEDIAN = 5  # as MIDPOINT, but rounded as NumPy's `median` rounds it
