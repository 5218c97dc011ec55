cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ...core.lists cimport prefetch_object
from ...core.sorting cimport sort_places
from .hints cimport Hints, is_exact_hint, is_plain_number, number_hint

cdef list order_of(list keys)
cdef tuple sorted_by_comparing(list keys, list items)

@cython.final
cdef class Entries:
    cdef list keys, items
    cdef Hints hints
    cdef Ints words
    cdef bint exact

    cdef int sort(self) except -1
    @cython.locals(hints=Hints, outdated=i64, i=i64)
    cdef int find_hints(self) except -1
    @cython.locals(falls=i64)
    cdef i64 count_falls(self) noexcept
    cdef int sort_by_hints(self) except -1
    cdef list gathered(self, list objects, Ints order)
    @cython.locals(start=i64, stop=i64)
    cdef int sort_ties(self) except -1
