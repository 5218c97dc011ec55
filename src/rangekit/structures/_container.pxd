cimport cython
from ..core.machine cimport *
from ..core.engine cimport Engine

cdef class Container:
    cdef i64 _size_, _version_
    cdef int _state_
    cdef Engine _engine_
    cdef list _readers_
    cdef object __weakref__

    cdef int _claim_(self) except -1
    cdef int _open_(self, i64 size) except -1
    cdef int _refuse_(self) except -1
    @cython.final
    cdef int _check_(self) except -1
    @cython.final
    cdef void _tear_(self) noexcept
    @cython.final
    cdef void _mend_(self) noexcept
    @cython.final
    cdef void _change_(self) noexcept
    @cython.final
    cdef int _drive_(self, Engine engine) except -1
    @cython.final
    cdef int _enter_(self, bint changing) except -1
    @cython.final
    cdef int _commit_(self) except -1
    @cython.final
    cdef int _leave_(self) except -1
    cdef bint _invalidates_(self, i64 version) except -1
    cdef list _part_(self, i64 part, i64 start, i64 stop)
    cdef list _slice_(self, i64 start, i64 stop)
    cdef list _values_(self)
    cdef dict _options_(self)
    cdef int _restore_(self, list values, dict options) except -1

cdef own_class(Container container)
cdef set added_slots(Container container)
cdef dict attributes_of(Container container)
cdef int give_attributes(Container container, dict attributes) except -1
cdef str full_repr(Container container, kind)

@cython.final
cdef class PageIterator:
    cdef Container container
    cdef list page
    cdef i64 version, part, start, stop, at
    cdef bint backward

    cdef PageIterator begin(self, Container container, i64 start, i64 stop, bint backward)
    @cython.locals(count=i64, start=i64, first=i64, last=i64)
    cdef int read_more(self) except -1

cdef list read_page(Container container, PageIterator iterator, i64 start, i64 stop)
