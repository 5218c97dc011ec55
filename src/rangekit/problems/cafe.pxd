cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints
from ..structures.fold_deque cimport FoldDeque
from ._answers cimport Answers
from ._reader cimport Reader

@cython.locals(common=i64)
cpdef solve(Reader reader, Answers answers)
cdef int check(Reader reader, i64 kind, i64 x) except -1
