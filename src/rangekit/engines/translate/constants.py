"""The instructions of a `Program`, and the limits on what is translated."""

# Each is four words: the instruction, its target and two registers. These steer:
BRANCH = 0  # go to `target` if the first register is 0
RETURN = 1  # the result is in the `target` registers that the next words name
DECLINE = 2
MOVE = 3

# On integers.
ADD = 4
SUBTRACT = 5
MULTIPLY = 6
FLOOR_DIVIDE = 7
MODULO = 8
REDUCE = 9  # modulo a constant, whose reciprocal is in the register after it
POWER = 10
POWER_MODULO = 11  # the modulus is in the target
SHIFT_LEFT = 12
SHIFT_RIGHT = 13
BIT_AND = 14
BIT_OR = 15
BIT_XOR = 16
SMALLER = 17
LARGER = 18
GCD = 19
LESS = 20
AT_MOST = 21
EQUAL = 22

# On floats, or to make one.
TO_FLOAT = 23
RATIO = 24  # of two integers
COMPARE_MIXED = 25  # -1, 0 or 1, for an integer and a float
REAL_LESS = 26
REAL_AT_MOST = 27
REAL_EQUAL = 28
REAL_ADD = 29
REAL_SUBTRACT = 30
REAL_MULTIPLY = 31
REAL_DIVIDE = 32
REAL_FLOOR_DIVIDE = 33
REAL_MODULO = 34
REAL_POWER = 35
REAL_SMALLER = 36
REAL_LARGER = 37
REAL_ABSOLUTE = 38
REAL_ROOT = 39

# `(a*b + c*d) % m`, for a constant as in REDUCE. The registers c, d and m are in four more words.
DOT_REDUCE = 40

# On a list or a tuple, whose address is in the first register.
LENGTH = 41
ITEM_KIND = 42  # which of the next four would read an item
INTEGER_ITEM = 43
FLOAT_ITEM = 44
BOOLEAN_ITEM = 45
ROW_ITEM = 46  # the address of another list or tuple

REGISTERS = 1024  # arguments and results count up from 0, and constants down from the end
MOST_STEPS = 12_000  # lines run and instructions recorded, over all paths

# The kinds of `Layout`.
INTEGER = 0
FLOAT = 1
BOOLEAN = 2
NONE = 3
EXTENDED = 4
TUPLE = 5
UNION = 6
MOST_NUMBERS = 16  # in one value
MOST_SHAPES = 32  # in a union

# In place of the start of a pair's code. Below `UNTRACED`, it also counts the calls since.
REFUSED = -1
UNTRACED = -2
WORTH_TRACING = 300  # calls that take about as long as tracing one more pair of shapes
