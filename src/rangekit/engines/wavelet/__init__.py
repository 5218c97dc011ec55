"""Order statistics of the ranges of fixed values."""
