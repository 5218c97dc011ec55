cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ..folds.bottom_up_tree cimport BottomUpTree
from ..folds.operation cimport Operation

@cython.no_gc
cdef class Weights:
    cdef i64 *row
    cdef i64 *block
    cdef i64 size, capacity, first, negatives
    cdef bint floats
    cdef BottomUpTree lows, highs

    @cython.final
    cdef get(self, i64 index)
    cdef whole(self)
    cdef bint set_all(self, Ints places, Ints given, i64 size) except -1
    cdef int search_all(self, Ints masses) except -1
    @cython.final
    cdef int check_mass(self, bint inside) except -1
    @cython.final
    cdef int track(self, i64 index) except -1
    @cython.final
    @cython.locals(tree=BottomUpTree)
    cdef extreme(self, i64 start, i64 stop, bint highest)
