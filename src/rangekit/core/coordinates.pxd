cimport cython
from .machine cimport *
from .clock cimport day_number, duration_microseconds, wall_microseconds, zone_of
from .values cimport is_float

cdef str ANY_KIND, NUMBER_KIND, DATE_KIND, NAIVE_KIND, ZONED_KIND, DURATION_KIND, OTHER_KIND

cdef str kind_of_point(point)
cdef str common_kind(str first, str second)
@cython.locals(micro=i128)
cpdef nanoseconds(moment)
cdef key_of_point(point)
cdef as_point(point, str kind, i64 position)
cdef as_coordinate(point, str kind, i64 position)
cdef wants_date(str kind)
cdef key_array(values, str kind)
cdef list listed_points(values, str kind)

@cython.final
@cython.no_gc
@cython.freelist(8)
cdef class Span:
    cdef object first, last, start, stop
    cdef str kind

@cython.locals(span=Span)
cdef Span as_span(first, last, str kind, i64 position)
