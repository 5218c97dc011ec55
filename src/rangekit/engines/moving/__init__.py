"""Statistics of a window that moves along a series.

`bounds` says where each window starts and stops, whether it is a count or a duration. `series`
cuts the work into `Frame`s that stay in the cache, and each statistic is one function of a frame.
`groups` makes each group of rows a run. Where floats would not be exact enough a statistic
declines, and `exact` does that frame in integers.
"""
