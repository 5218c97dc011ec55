cimport cython
from ...core.machine cimport *
from ...core.batches cimport gather_positions, same_length
from ...core.ints cimport Ints
from .container cimport Container
from .iteration cimport PageIterator
from .reprs cimport brief_repr, is_readable, unusable_repr

cdef plain_end(end)
cdef plain_slice(part)

cdef class Dense(Container):
    @cython.final
    cdef i64 _locate_(self, i64 index) except -1
    @cython.final
    cdef int _locate_all_(self, Ints places) except -1
    @cython.final
    cdef int _check_range_(self, i64 start, i64 stop) except -1
    @cython.final
    cdef i64 _stop_(self, i64 start, i64 stop) except -1
    cdef _item_(self, i64 index)
    cdef _array_(self)
    cdef _items_(self, part)

@cython.final
cdef class Ranges:
    cdef Ints starts, stops
    cdef i64 size
    cdef bint as_array

    cdef int check(self, Dense container) except -1
