"""Sums and weighted choice under point updates."""
