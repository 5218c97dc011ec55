cimport cython
from ..core.machine cimport *
from ..core.ints cimport Ints, as_position, gather, same_length

cdef class Container:
    cdef i64 _size, _version
    cdef int _state
    cdef object __weakref__

    cdef int _claim(self) except -1
    cdef int _open(self, i64 size) except -1
    cdef int _refuse(self) except -1
    @cython.final
    cdef int _check(self) except -1
    @cython.final
    cdef i64 _locate(self, i64 index) except -1
    @cython.final
    cdef int _check_range(self, i64 start, i64 stop) except -1
    @cython.final
    cdef i64 _stop(self, i64 start, stop) except -1
    cdef _item(self, i64 index)
    cdef list _slice(self, i64 start, i64 stop)
    cdef dict _options(self)

@cython.final
cdef class Ranges:
    cdef Ints starts, stops
    cdef i64 size
    cdef bint as_array

    cdef int check(self, Container container) except -1
