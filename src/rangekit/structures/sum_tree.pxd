cimport cython
from libc.math cimport isfinite
from ..core.machine cimport *
from ._container cimport Container, Ranges
from ..engines.sums.fenwick cimport Fenwick
from ..engines.sums.float_sums cimport FloatSums
from ..core.ints cimport Ints, as_position, gather, refuse_overflow, same_length
from ..core.weights cimport (
    as_exact, as_weight, export_floats, gather_exact, gather_floats, holds_floats
)

cdef class SumTree(Container):
    cdef Fenwick _exact
    cdef FloatSums _floats
    cdef i64 _negatives
    cdef i128 _total

    @cython.locals(bound=i128)
    cdef int _build_exact(self, Ints weights) except -1
    cdef int _build_floats(self, Ints weights) except -1
    cdef inline bint _is_float(self) except -1
    cdef inline i128 _admitted(self, value) except? FAILED
    cdef inline int _add_exact(self, i64 index, i128 amount) except -1
    cdef inline int _put_exact(self, i64 index, i128 weight) except -1
    cdef inline void _put_float(self, i64 index, double weight) noexcept
    cdef inline int _replace_float(self, i64 index, double weight) except -1
    cdef inline double _sum_floats(self, i64 start, i64 stop) except? -1
    cdef inline int _check_mass(self, bint inside) except -1
    cdef inline i64 _search_exact(self, i128 mass) except -1
    cdef inline i64 _search_float(self, double mass) except -1
    cdef Ints _positions(self, indices)
    cdef Ints _search_all(self, masses)
