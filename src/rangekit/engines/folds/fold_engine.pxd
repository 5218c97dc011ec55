cimport cython
from ...core.machine cimport *
from ...core.engine cimport Engine
from .cells cimport Cells
from .storage cimport UNUSED
from .changes cimport Changes
from ..translate.layout cimport ONE_INTEGER, Layout, layout_of
from ..translate.routine cimport Routine
from ..translate.usage cimport Usage, signature_of
from .operation cimport Operation

cdef translator()
@cython.locals(routine=Routine)
cdef translated(Operation operation, Layout first, Layout second, bint sized)
cdef i64 count_calls(Operation operation, i64 calls) except -1
cdef int vet_operation(Operation operation) except -1
cdef Layout shape_of(value, str what, bint strict)
cdef bint is_stale(Operation operation) except -1
@cython.locals(numbers=bint)
cdef bint runs_natively(Cells cells) except -1
@cython.locals(misfit=i64)
cdef bint make_native(Cells cells, Layout layout, bint strict) except -1

cdef class FoldEngine(Engine):
    cdef Cells cells
    cdef Changes changes
    cdef i64 translate_after, quick_retries, reported
    cdef bint strict, has_routine

    @cython.final
    cdef bint is_native(self) except -1
    @cython.final
    @cython.locals(stale=bint)
    cdef int translate_if_due(self, i64 work, value, change) except -1
    @cython.final
    @cython.locals(shape=Layout, fit=bint)
    cdef bint translate(self, value, change) except -1
    @cython.final
    cdef int begin(self, i64 work, value) except -1
    @cython.final
    cdef bint pays(self) except -1
