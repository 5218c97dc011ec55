cimport cython
from ..core.machine cimport *
from ..core.batches cimport one_each, same_length
from ..core.ints cimport refuse_overflow
from ..core.values cimport as_exact, as_weight, is_float, plain
from ..engines.ordered.levels cimport Levels
from ._container cimport Container, Walk

cdef str FLOAT_LEVELS

cdef class RangeMap(Container):
    cdef Levels _levels_

    cdef inline _point_(self, point, i64 position)
    cdef inline _end_(self, start, stop, i64 position)
    cdef inline _number_(self, number, i64 position)
    @cython.locals(found=list)
    cdef inline list _points_(self, points, list starts)
    cdef inline _get_(self, point)
    cdef inline int _update_(self, start, stop, number, bint adding) except -1
    cdef inline _span_(self, start, stop, bint highest)
    cdef inline _extreme_(self, start, stop, bint highest)
    cdef inline _find_(self, value, start, stop, bint above, length)
    cdef inline _read_many_(self, starts, stops, bint highest)
