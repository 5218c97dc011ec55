cimport cython
from ..core.machine cimport *
from ..core.batches cimport one_each, same_length
from ..core.coordinates cimport (
    ANY_KIND, NUMBER_KIND, ZONED_KIND, Span, as_coordinate, as_span, common_kind, key_of_point,
    kind_of_point, listed_points,
)
from ..core.ends cimport SortedEnds, ends_of_columns
from ..core.ints cimport refuse_overflow
from ..core.values cimport as_exact, as_weight, is_float, plain
from ..engines.ordered.step_function cimport StepFunction
from .bases.container cimport Container
from .bases.iteration cimport PageIterator

cdef str FLOAT_VALUES
cdef set STANDARD_POINTS

cdef class RangeMap(Container):
    cdef StepFunction _steps_
    cdef str _kind_
    cdef bint _fine_

    @cython.locals(clone=RangeMap)
    cdef int _copy_into_(self, blank) except -1
    cdef inline str _line_(self)
    cdef inline Span _span_(self, start, stop, i64 position)
    @cython.locals(spans=list, ends=list)
    cdef inline list _spans_(self, starts, stops)
    cdef inline _number_(self, number, i64 position)
    cdef inline int _restore_piece_(self, first, last, top, bits) except -1
    cdef inline int _adopt_(self, Span span, str kind) except -1
    cdef inline int _update_(self, start, stop, number, bint adding) except -1
    @cython.locals(numbers=list)
    cdef inline list _numbers_(self, amounts, i64 count)
    @cython.locals(fine=bint)
    cdef inline bint _load_(self, SortedEnds ends, list numbers) except -1
    @cython.locals(span=Span, fine=bint)
    cdef inline int _add_all_(self, list spans, list numbers) except -1
    cdef inline _extreme_(self, Span span, bint highest)
    cdef inline _find_(self, value, Span span, bint above, bint reverse, length)
    cdef inline _export_(self, list found, bint as_array)
    cdef inline _extremes_(self, starts, stops, bint highest)

cdef bint is_fine(Span span) except -1
cdef bint is_whole(key) except -1
