cimport cython
from ...core.machine cimport *
from .btree cimport KeyTree
from .hinges cimport HingeTable
from ...core.ints cimport Ints, refuse_overflow
from .sorting cimport sort_keys

@cython.final
@cython.no_gc
cdef class Members:
    cdef KeyTree tree
    cdef Ints waiting
    cdef HingeTable table
    cdef i64 size, low, high, debt

    cdef inline void note(self, i64 value) noexcept
    cdef int defer(self, i64 value) except -1
    cdef int defer_all(self, Ints values) except -1
    cdef int insert(self, i64 value) except -1
    cdef bint remove(self, i64 value) except -1
    cdef int shift(self, i128 amount) except -1
    cdef int settle(self) except -1
    cdef int rebuild(self) except -1
    cdef int build_table(self, i64 spread) except -1
    @cython.locals(fillable=bint)
    cdef i128 distances(self, i128 period) except FAILED
