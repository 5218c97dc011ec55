"""The instructions of a `Program`, and the limits on what is translated."""

# Each is four words: the instruction, its target and two registers. These steer:
BRANCH = 0  # go to `target` if the first register is 0
STORE = 1  # make the first register word `target` of the result
RETURN = 2
DECLINE = 3
MOVE = 4

# On integers.
ADD = 5
SUBTRACT = 6
MULTIPLY = 7
FLOOR_DIVIDE = 8
MODULO = 9
REDUCE = 10  # modulo a constant, whose reciprocal is in the register after it
POWER = 11
POWER_MODULO = 12  # the modulus is in the target
SHIFT_LEFT = 13
SHIFT_RIGHT = 14
BIT_AND = 15
BIT_OR = 16
BIT_XOR = 17
SMALLER = 18
LARGER = 19
GCD = 20
LESS = 21
AT_MOST = 22
EQUAL = 23

# On floats, or to make one.
TO_FLOAT = 24
RATIO = 25  # of two integers
COMPARE_MIXED = 26  # -1, 0 or 1, for an integer and a float
REAL_LESS = 27
REAL_AT_MOST = 28
REAL_EQUAL = 29
REAL_ADD = 30
REAL_SUBTRACT = 31
REAL_MULTIPLY = 32
REAL_DIVIDE = 33
REAL_FLOOR_DIVIDE = 34
REAL_MODULO = 35
REAL_POWER = 36
REAL_SMALLER = 37
REAL_LARGER = 38
REAL_ABSOLUTE = 39
REAL_ROOT = 40

REGISTERS = 1024  # arguments and results count up from 0, and constants down from the end
MOST_STEPS = 12_000  # lines run and instructions recorded, over all paths
