"""Integers under arithmetic progressions."""
