cimport cython
from ..structures._machine cimport *
from ..structures.sorted_multiset cimport SortedMultiset
from ._answers cimport Answers
from ._reader cimport Reader

cdef int insert(Reader reader, SortedMultiset colours, i64 colour) except -1
@cython.locals(most=i64)
cpdef solve(Reader reader, Answers answers)
