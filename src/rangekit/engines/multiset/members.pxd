cimport cython
from ...core.machine cimport *
from .btree cimport KeyTree
from .hinges cimport HingeTable
from ...core.ints cimport Ints
from .unsorted cimport UnsortedKeys
from .sorting cimport sort_keys

@cython.final
@cython.no_gc
cdef class Members:
    cdef KeyTree tree
    cdef UnsortedKeys waiting
    cdef HingeTable table
    cdef i64 size, low, high, debt

    cdef inline void record(self, i64 value) noexcept
    cdef inline int make_room(self, i64 count) except -1
    cdef inline int defer(self, i64 value) except -1
    cdef int defer_all(self, Ints values) except -1
    cdef int insert(self, i64 value) except -1
    cdef bint remove(self, i64 value) except -1
    cdef inline bint shift(self, i128 amount) noexcept
    cdef int settle(self) except -1
    cdef int rebuild(self) except -1
    cdef inline i64 widest_table(self) noexcept
    cdef int build_table(self, i64 spread) except -1
    cdef i128 distances(self, i128 period) except FAILED
