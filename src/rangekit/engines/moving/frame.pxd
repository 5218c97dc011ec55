cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints

@cython.final
cdef class Frame:
    cdef readonly i64 least, first, size, count, at
    cdef i64 gaps, top, bottom
    cdef bint steady, counted, infinite, split, zeros
    cdef Ints bounds, spare
    cdef tuple arrays
    cdef i64 *starts
    cdef i64 *stops
    cdef double *counts
    cdef double *values
    cdef double *low_bits
    cdef double *out

    cdef int shape(self, i64 count) except -1
    cdef i64 *words(self, i64 count) except NULL
    cdef double *floats(self, i64 count) except NULL
    @cython.locals(total=i64)
    cpdef load(self, values, low_bits, out, i64 at)
    @cython.locals(last=i64, stop=i64)
    cdef void nan_at_infinities(self, double *values) noexcept
    cpdef follow(self, Frame frame, values, low_bits)
    @cython.locals(out=cython.p_double, at=i64)
    cpdef subtract_from_rows(self, i64 done, rows)
    cpdef list listed(self)
    @cython.locals(top=i64, beyond=i64, bottom=i64)
    cdef vector_void survey(self) noexcept

@cython.locals(gaps=i64)
cdef vector_i64 count_gaps(double *values, i64 size) noexcept
cdef void subtract_ends(i64 *totals, i64 *starts, i64 *stops, double *out, i64 count) noexcept
cpdef bint window_counts(Frame frame) except -1
