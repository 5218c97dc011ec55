cimport cython
from ._machine cimport *

@cython.final
@cython.no_gc
cdef class Fenwick:
    cdef i128 *tree
    cdef i64 size

    cdef int allocate(self, i64 size) except -1
    cdef void build(self) noexcept
    cdef void add(self, i64 index, i128 amount) noexcept
    cdef i128 sum(self, i64 start, i64 stop) noexcept
    @cython.locals(length=i64, block=i128, taken=i64)
    cdef i64 search(self, i128 mass) noexcept
