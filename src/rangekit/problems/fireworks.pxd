cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints, refuse_overflow
from ..engines.multiset.members cimport Members
from ._answers cimport Answers
from ._reader cimport Reader

cdef i64 MOST

@cython.locals(last_k=i64)
cpdef solve_fireworks(Reader reader, Answers answers)
cdef int check_spread(Reader reader, Members colours) except -1
cdef int check_fireworks(Reader reader, i64 kind, i64 x, i64 last_k) except -1
