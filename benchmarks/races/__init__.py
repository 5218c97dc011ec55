"""The same operations on a rangekit container and on a peer, from a Python loop.

Each race returns makers, ours first. A maker builds its container and returns the loop to time,
which returns a checksum. Peers are imported on use, because only the pure ones run on PyPy.
"""
