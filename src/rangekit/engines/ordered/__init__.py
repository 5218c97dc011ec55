"""Any ordered objects, by key and by rank, and the maps that are built on them."""
