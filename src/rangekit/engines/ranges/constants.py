"""The elements in a leaf of a `BeatsTree`."""

RUN_BITS = 4
RUN = 16
