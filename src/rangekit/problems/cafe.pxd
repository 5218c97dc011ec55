cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints
from ..engines.folds.gcd_stack cimport GcdStack
from ._answers cimport Answers
from ._reader cimport Reader

cpdef solve_cafe(Reader reader, Answers answers)
cdef int check_cafe(Reader reader, i64 kind, i64 x) except -1
