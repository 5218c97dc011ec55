"""How much the solvers take at a time."""

BATCH = 512  # operations that the reader hands over
AHEAD = 4  # operations between asking for memory and using it
PAGE = 1 << 12  # answers in one piece of output
CACHED_ROW = 1 << 17  # the longest row that stays in the cache without being asked for
