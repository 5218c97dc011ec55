cimport cython
from ..core.machine cimport *
from ..engines.folds.blocks cimport fold_windows
from ..engines.folds.cells cimport Cells
from ..engines.folds.fold_engine cimport FoldEngine
from ..engines.folds.operation cimport Operation

cdef roll(values, width, Operation operation, bint as_array)
cdef roll_in_pieces(array, width, Operation operation)
