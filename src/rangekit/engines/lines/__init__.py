"""The best of many lines."""
