from ..structures._machine cimport *
from ..structures._ints cimport Ints
from ..structures.fold_deque cimport FoldDeque
from ._answers cimport Answers
from ._reader cimport Reader

cpdef solve(Reader reader, Answers answers)
