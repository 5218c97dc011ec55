cimport cython
from ...core.machine cimport *

ctypedef fused fenwick_number:
    i64
    i128

cdef void link_nodes(fenwick_number *tree, i64 size) noexcept
cdef void add_to_nodes(fenwick_number *tree, i64 size, i64 node, fenwick_number amount) noexcept
@cython.locals(total=fenwick_number)
cdef fenwick_number sum_of_nodes(fenwick_number *tree, i64 start, i64 stop) noexcept
@cython.locals(length=i64, step=i64, taken=i64)
cdef i64 search_nodes(fenwick_number *tree, i64 size, fenwick_number mass) noexcept

@cython.final
@cython.no_gc
cdef class Fenwick:
    cdef i64 *words
    cdef i128 *wides
    cdef i64 size
    cdef bint small
    cdef i128 bound

    cdef int allocate(self, i64 size, i128 bound) except -1
    @cython.locals(bound=i128)
    cdef int admit(self, i128 amount) except -1
    cdef void place(self, i64 index, i128 value) noexcept
    cdef i128 node(self, i64 index) noexcept
    cdef void build(self) noexcept
    cdef void add(self, i64 index, i128 amount) noexcept
    cdef i128 sum(self, i64 start, i64 stop) noexcept
    cdef i64 search(self, i128 mass) noexcept
