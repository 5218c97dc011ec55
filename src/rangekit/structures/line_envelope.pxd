cimport cython
from ..core.machine cimport *
from ..core.batches cimport gather_words
from ..core.ints cimport refuse_overflow
from ..core.values cimport as_exact, as_word
from ..engines.lines.li_chao cimport LiChao
from .bases.container cimport Container

cdef str WHOLE_LINES

cdef class LineEnvelope(Container):
    cdef LiChao _tree_

    cdef inline _at_(self, i64 x)
