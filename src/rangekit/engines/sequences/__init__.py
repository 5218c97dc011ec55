"""Sequences that can be cut and joined, and that share their storage."""
