cimport cython
from libc.math cimport fabs
from ...core.machine cimport *
from .frame cimport Frame
from .orders cimport Block
from .sums cimport window_counts

@cython.locals(gap=double)
cdef inlined_double between(double low, double high, double part, int method) noexcept
@cython.locals(place=double, part=double, nearer=bint)
cdef inlined_double place_of(double count, double q, int method) noexcept
cdef inlined_void exchange(double *row, double *out, i64 width, double going, double coming) noexcept
@cython.locals(ready=i64, spare=i64, start=i64, stop=i64, going=double, coming=double, result=double, part=double)
cdef vector_i64 narrow_quantiles(Frame frame, double q, int method, i64 width) except -1
@cython.locals(i=i64, cursor=i64, passed=i64, part=double, wanted=i64, width=i64, result=double)
cpdef bint window_quantiles(Frame frame, double q, int method) except -1
cdef exact_quantile(low, high, double count, double q, int method)
