cimport cython
from ...core.machine cimport *
from .frame cimport Frame, window_counts
from .orders cimport Block
from .rounding cimport between, exact_quantile, place_of

cdef inlined_void exchange(double *row, double *out, i64 width, double going, double coming) noexcept
@cython.locals(ready=i64, spare=i64, start=i64, stop=i64, going=double, coming=double, result=double, part=double)
cdef vector_i64 narrow_quantiles(Frame frame, double q, int method, i64 width) except -1
@cython.locals(i=i64, cursor=i64, passed=i64, part=double, wanted=i64, width=i64, result=double)
cpdef bint window_quantiles(Frame frame, double q, int method) except -1
