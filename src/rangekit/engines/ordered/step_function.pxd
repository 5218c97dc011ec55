cimport cython
from ...core.machine cimport *
from ...core.coordinates cimport Span
from ...core.ints cimport refuse_overflow
from ...core.lists cimport prefetch_object
from .arranging cimport arranged
from .entries cimport Entries
from .step_tree cimport StepTree

cdef object WORD_LIMIT, WIDE_LIMIT

@cython.final
cdef class StepFunction(StepTree):
    cdef object default, scale, origin, bound, room
    cdef bint floats

    cdef int convert(self, shift, bint small) except -1
    cdef StepFunction copy(self)
    cdef units(self, number)
    cdef in_units(self, top, bits)
    cdef rounded(self, units)
    cdef int admit(self, low, high) except -1
    cdef int add(self, Span span, units) except -1
    @cython.locals(amounts=list)
    cdef list all_units(self, list numbers)
    cdef bint can_load(self, list amounts) except -1
    @cython.locals(span=Span)
    cdef int add_all(self, list spans, list amounts) except -1
    @cython.locals(first=i64, step=object, value=object, bound=object)
    cdef int load_ends(self, list keys, list points, ends, list amounts) except -1
    cdef int set(self, Span span, units) except -1
    cdef integral(self, start, stop)
    @cython.locals(sign=object, enough=object)
    cdef goal(self, value, bint above)
    @cython.locals(at_start=bint)
    cdef i64 piece(self, goal, start, stop, bint above, bint back) except -2
    cdef first_point(self, goal, Span span, bint above)
    cdef last_point(self, goal, Span span, bint above)
    cdef gap(self, goal, Span span, length)

@cython.locals(total=object)
cdef exact_sum(first, second)
