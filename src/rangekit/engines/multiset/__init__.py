"""Sorted machine integers under a global shift, with sums and distances."""
