"""Statistics of a window that moves along a series.

`driver` reads each series as a column, puts it in the order of `rows`, and has `series` cut the
work into `Frame`s that stay in the cache, whose windows `bounds` plans. Each `Statistic` has a file
with its kernel, which works on a frame of floats, and its fallback for when floats are not exact
enough.
"""
