"""Values in sorted order."""
