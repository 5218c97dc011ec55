"""The states of a container, which `lifecycle` explains."""

NEW = 0
BROKEN = 1
READY = 2
LOCKED = 3
WRITING = 4

MOST_ATTEMPTS = 1000  # at an update that starts again whenever the container has changed

# What an iterator over a mapping yields.
KEYS = 0
VALUES = 1
ITEMS = 2

LONGEST_PAGE = 512  # the most values that an iterator reads at once
