cimport cython
from ..core.machine cimport *
from ..engines.folds.cells cimport Cells, plain
from ._folding cimport Folding
from ..core.ints cimport Ints, as_position

cdef class FoldDeque(Folding):
    cdef i64 _maxlen, _room, _head, _pivot, _first, _last

    cdef inline int _reserve(self, i64 front, i64 back) except -1
    cdef int _relocate(self, i64 front, i64 back) except -1
    cdef inline int _catch_up(self, i64 head, i64 tail) except -1
    cdef inline int _keep(self, i64 head, i64 tail) except -1
    @cython.locals(new_stack=bint)
    cdef inline int _grow(self, i64 front, i64 back) except -1
    cdef inline int _push(self, value, bint left) except -1
    cdef inline int _take(self, Cells batch, bint left) except -1
    cdef inline int _extend(self, values, bint left) except -1
    @cython.final
    cdef int _append_word(self, i64 value) except -1
    @cython.final
    cdef int _append_words(self, Ints values) except -1
    @cython.final
    cdef int _drop(self, i64 count, bint left) except -1
    cdef inline _pop(self, bint left)
    cdef inline int _remove(self, count, bint left) except -1
    cdef inline i64 _fold_cell(self) except -1
    @cython.final
    cdef i64 _fold_word(self) except? -1
