"""What a container will allow. `_guard` explains the last three."""

NEW = 0  # __init__ has not run
BROKEN = 1  # __init__ or an update did not finish
READY = 2
HELD = 3  # interpreted: a call is reading
TORN = 4  # interpreted: a call is writing
BUSY = 5  # a call that may run the user's code is under way
