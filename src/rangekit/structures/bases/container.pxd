from ...core.machine cimport *
from .attributes cimport added_slots, attributes_of, give_attributes, own_class
from .lifecycle cimport Lifecycle

cdef object PICKLE_FORMAT

cdef tuple checked_state(container, state)

cdef class Container(Lifecycle):
    cdef bint _invalidates_(self, i64 version) except -1
    cdef list _part_(self, i64 part, i64 start, i64 stop)
    cdef list _slice_(self, i64 start, i64 stop)
    cdef list _values_(self)
    cdef dict _options_(self)
    cdef int _copy_into_(self, blank) except -1
    cdef int _restore_(self, list values, dict options) except -1
