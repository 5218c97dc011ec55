cimport cython
from ...core.machine cimport *

@cython.locals(known=dict)
cpdef list number_labels(list labels, codes)
@cython.locals(size=i64, last=i64, total=i64)
cpdef sort_codes(codes, ends)
cpdef invert(places, order)
@cython.locals(i=i64)
cpdef subtract_distances(rows, distances, i64 step)
