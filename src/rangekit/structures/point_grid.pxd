cimport cython
from ..core.machine cimport *
from ..core.batches cimport export, same_length
from ..core.ints cimport Ints
from ..core.values cimport as_exact
from ..engines.wavelet.axis cimport Axis
from ..engines.wavelet.matrix cimport Matrix
from .bases.container cimport Container
from .bases.ranked cimport (
    WHOLE_WEIGHTS, add_to_weight, axis_of, measure, rank_below, ranks_below, weights_of
)

cdef class PointGrid(Container):
    cdef Axis _xs_, _ys_
    cdef Matrix _matrix_

    @cython.locals(clone=PointGrid)
    cdef int _copy_into_(self, blank) except -1
    @cython.locals(size=i64)
    cdef inline _measure_(self, x0, x1, y0, y1, bint weighted)
    @cython.locals(size=i64)
    cdef inline _measure_many_(self, x0s, x1s, y0s, y1s, bint weighted)
