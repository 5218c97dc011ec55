cimport cython
from ...core.machine cimport *
from ...core.cover cimport nodes_between

@cython.final
@cython.no_gc
cdef class FloatSums:
    cdef double *tree
    cdef i64 size, leaves
    cdef i64 cover[128]

    cdef int allocate(self, i64 size) except -1
    cdef void build(self) noexcept
    cdef void set(self, i64 index, double weight) noexcept
    @cython.locals(total=double)
    cdef double sum(self, i64 start, i64 stop) noexcept
    @cython.locals(before=double, node=i64, right=i64)
    cdef i64 search(self, double mass) noexcept
