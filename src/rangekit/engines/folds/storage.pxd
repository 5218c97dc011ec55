cimport cython
from ...core.machine cimport *
from ...core.batches cimport holds_floats, sized
from ...core.values cimport plain
from ..translate.layout cimport ONE_EXTENDED, ONE_FLOAT, ONE_INTEGER, Layout, layout_of
from ..translate.routine cimport Routine
from .operation cimport Operation

cdef object UNUSED

cdef class Storage:
    cdef Operation operation
    cdef object function
    cdef Layout layout
    cdef int kernel, integer_kernel, float_kernel
    cdef i64 integer_tag, float_tag
    cdef bint blank, real, translated
    cdef i64 *words
    cdef list objects
    cdef i64 capacity, width, calls

    cdef inline bint holds_numbers(self) noexcept
    @cython.locals(number=double)
    cdef inline bint is_nan(self, i64 cell) noexcept
    cdef inline int resize(self, i64 capacity) except -1
    @cython.locals(filler=i64)
    cdef inline void fill(self, i64 start, i64 stop) noexcept
    cdef int set_layout(self, Layout layout) except -1
    @cython.locals(words=Storage, fits_in=bint)
    cdef i64 adopt(self, Layout layout) except -2
    cdef bint widen(self, value) except -1
    cdef bint can_hold(self, Layout shape, value) except -1
    cdef bint admit_infinities(self, value) except -1
    @cython.locals(shapes=list, layout=Layout, after_tag=i64)
    cdef int unite(self, Layout shape) except -1
    cdef inline int generalise(self) except -1
    cdef inline int choose_layout(self, Layout layout) except -1
    cdef inline sample(self)
    cdef inline get(self, i64 cell)
    cdef inline take(self, i64 cell)
    cdef inline list read(self, i64 start, i64 stop)
    cdef inline int put(self, i64 cell, value) except -1
    cdef inline i64 load(self, values) except -1
    @cython.locals(floats=bint, layout=Layout, gap=i64)
    cdef inline bint load_array(self, values) except -1
    cdef inline export(self, i64 start, i64 stop, bint as_array)
    cdef inline int copy(self, i64 target, i64 source) except -1
    cdef inline int copy_from(self, i64 target, Storage other, i64 source) except -1
    cdef inline int copy_spaced(self, Storage other, i64 source, i64 step) except -1
    @cython.locals(i=i64)
    cdef inline int copy_run(self, i64 target, i64 source, i64 count) except -1
    cdef inline int forget(self, i64 start, i64 stop) except -1

@cython.locals(found=i64)
cdef vector_i64 first_nan(i64 *words, i64 count) noexcept
