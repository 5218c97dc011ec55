cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

@cython.final
@cython.no_gc
cdef class Grid:
    cdef Ints cells
    cdef i128 *nodes
    cdef i64 rows, columns

    @cython.locals(i=i64, j=i64)
    cdef int hold(self, Ints cells, i64 rows, i64 columns) except -1
    @cython.locals(value=i64)
    cdef inline i64 get(self, i64 row, i64 column) noexcept
    cdef void add(self, i64 row, i64 column, i128 amount) noexcept
    @cython.locals(total=i128)
    cdef i128 sum(self, i64 top, i64 bottom, i64 left, i64 right) noexcept
