"""The variants of the statistics, and where their methods change."""

LONGEST_QUADRUPLED = 256  # the longest window whose extremes are found by quadrupling

# How a quantile lies between two values.
LINEAR = 0
LOWER = 1
HIGHER = 2
NEAREST = 3
MIDPOINT = 4
MEDIAN = 5  # as MIDPOINT, but rounded as NumPy's `median` rounds it

# The statistics that are made of moments.
VARIANCE = 0
DEVIATION = 1
SKEWNESS = 2
KURTOSIS = 3
COVARIANCE = 4
CORRELATION = 5
