cimport cython
from .machine cimport *
from .coordinates cimport ANY_KIND, NUMBER_KIND, Span, as_span, key_array, listed_points

@cython.final
cdef class SortedEnds:
    cdef list keys, points
    cdef object order
    cdef str kind

@cython.locals(timed=bint)
cdef SortedEnds ends_of_columns(starts, stops)
