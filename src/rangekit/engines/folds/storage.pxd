cimport cython
from ...core.machine cimport *
from ...core.batches cimport holds_floats, sized
from ...core.values cimport plain
from ..translate.layout cimport ONE_FLOAT, ONE_INTEGER, Layout, layout_of
from ..translate.routine cimport Routine
from .operation cimport Operation
from .word_cells cimport WordCells

cdef object UNUSED

cdef class Storage(WordCells):
    cdef object function
    cdef bint blank, real
    cdef list objects
    cdef i64 calls

    @cython.locals(objects=list)
    cdef inline int resize(self, i64 capacity) except -1
    cdef i64 adopt(self, Layout layout) except -2
    cdef inline int generalise(self) except -1
    cdef int choose_form(self, value) except -1
    cdef inline sample(self)
    cdef inline get(self, i64 cell)
    cdef inline take(self, i64 cell)
    cdef inline list read(self, i64 start, i64 stop)
    @cython.final
    cdef int put(self, i64 cell, value) except -1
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
