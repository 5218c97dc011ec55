"""The built-in kernels, and when translation and columns pay."""

from ...core.jit import HAS_JIT

# A kernel is an operation on one kind of word. `specialised` favours the first eight.
NO_KERNEL = 0
INT_MIN = 1
INT_MAX = 2
INT_ADD = 3
FLOAT_MIN = 4
FLOAT_MAX = 5
FLOAT_ADD = 6
INT_GCD = 7
INT_XOR = 8
INT_AND = 9
INT_OR = 10

# Calls of a Python function that take about as long as importing the translator and using it.
WORTHWHILE = 30_000

MOST_COLUMNS = 16 if HAS_JIT else 0  # the widest tuple kept by columns
