cimport cython
from ...core.machine cimport *
from ...core.ints cimport refuse_overflow
from .steps cimport StepTree

cdef object WORD_LIMIT, WIDE_LIMIT, FLOAT_LIMIT

@cython.final
cdef class Levels(StepTree):
    cdef object default, scale, origin, bound, room
    cdef bint floats

    cdef int begin(self, default) except -1
    cdef int measure_room(self) except -1
    cdef units(self, number)
    cdef in_units(self, top, bits)
    cdef rounded(self, units)
    cdef span(self, start, stop, bint highest)
    cdef int admit(self, low, high) except -1
    cdef int add(self, start, stop, amount) except -1
    @cython.locals(done=i64)
    cdef int add_all(self, list starts, list stops, list amounts) except -1
    cdef int set(self, start, stop, units) except -1
    @cython.locals(sign=object)
    cdef goal(self, value, bint above)
    cdef first(self, goal, start, stop, bint above)
    cdef gap(self, length, goal, start, stop)

@cython.locals(total=object)
cdef tuple exact_sum(first, second)
