"""Integers under range add, assign and clamp."""
