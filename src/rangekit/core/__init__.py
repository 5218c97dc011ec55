"""Machine primitives, and the conversion of integers, floats and arrays."""
