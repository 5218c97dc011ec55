cimport cython
from .machine cimport *
from .batches cimport same_length
from .coordinates cimport (
    ANY_KIND, NUMBER_KIND, OTHER_KIND, Span, as_point, common_kind, key_of_point, kind_of_point,
    key_array, listed_points,
)
from .keys cimport as_key
from .lists cimport prefetch_object, untracked_if_plain

cdef bint is_untimed(str kind) noexcept
cdef str joint_kind(str first, str second)
@cython.locals(span=Span)
cdef Span as_ends(first, last, str kind, i64 position)
cdef Span as_interval(first, last, str kind, i64 position)
cdef Span as_query(first, last, str kind, i64 position)
@cython.locals(spans=list, ends=list)
cdef list as_queries(starts, stops, str kind)
cdef Span as_single(point, str kind)
cdef tuple as_triple(interval, i64 position)
@cython.locals(fields=list)
cdef list field_of(list rows, i64 at)

@cython.final
cdef class IntervalBatch:
    cdef str kind
    cdef list keys, intervals

    cdef int add(self, start, stop, value) except -1
    cdef int add_rows(self, intervals) except -1
    @cython.locals(items=list)
    cdef int add_columns(self, starts, stops, values) except -1
    @cython.locals(span=Span)
    cdef bint add_times(self, starts, stops, list firsts, list lasts, list items) except -1
