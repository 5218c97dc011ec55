cimport cython
from ..core.machine cimport *
from ..core.batches cimport export, gather_words, same_length
from ..core.ints cimport Ints, refuse_overflow
from ..core.values cimport as_exact, as_word
from ..engines.sums.grid cimport Grid
from .bases.dense cimport Dense, Ranges

cdef str WHOLE_CELLS

cdef int check_cell(cell) except -1
@cython.locals(columns=i64, i=i64)
cdef i64 append_rows(Ints cells, list rows) except -1

cdef class SumGrid(Dense):
    cdef Grid _grid_

    cdef inline int _hold_(self, Ints cells, i64 rows, i64 columns) except -1
    cdef inline i64 _column_(self, i64 index) except -1
    cdef inline int _check_columns_(self, i64 start, i64 stop) except -1
    cdef inline int _add_(self, i64 row, i64 column, i128 amount) except -1
