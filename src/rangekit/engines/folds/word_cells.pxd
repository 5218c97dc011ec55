cimport cython
from ...core.machine cimport *
from ...core.ints cimport Ints
from ..translate.layout cimport ONE_EXTENDED, ONE_FLOAT, ONE_INTEGER, Layout, layout_of
from .operation cimport Operation

cdef class WordCells:
    cdef Operation operation
    cdef Layout layout
    cdef int kernel, integer_kernel, float_kernel
    cdef i64 integer_tag, float_tag
    cdef bint translated
    cdef i64 *words
    cdef i64 capacity, width

    cdef inline bint holds_numbers(self) noexcept
    @cython.locals(number=double)
    cdef inline bint is_nan(self, i64 cell) noexcept
    @cython.locals(filler=i64)
    cdef inline int resize_words(self, i64 capacity) except -1
    cdef inline void copy_words(self, i64 target, i64 source) noexcept
    cdef inline bint write_words(self, i64 cell, value) except -1
    cdef int set_layout(self, Layout layout) except -1
    cdef bint widen(self, value) except -1
    cdef bint admit_infinities(self, value) except -1
    @cython.locals(shapes=list, layout=Layout, after_tag=i64)
    cdef int unite(self, Layout shape) except -1

cdef bint can_hold(Layout shape, value) except -1
