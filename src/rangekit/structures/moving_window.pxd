cimport cython
from libc.math cimport fabs
from ..core.machine cimport *
from ..core.batches cimport same_length
from ..core.coordinates cimport (
    ANY_KIND, DURATION_KIND, NAIVE_KIND, NUMBER_KIND, ZONED_KIND, common_kind, listed_points,
)
from ..engines.live.horizon cimport Horizon
from ..engines.live.ring cimport Ring
from ..engines.live.window cimport Window
from ..engines.moving.rounding cimport interpolated
from .bases.dense cimport Dense
from .bases.samples cimport as_sample, as_time, key_of_time, kind_of_time, require_later, samples_of

cdef class MovingWindow(Dense):
    cdef Window _window_
    cdef Horizon _horizon_
    cdef object _length_, _closed_
    cdef str _kind_
    cdef i64 _back_, _least_
    cdef int _delay_
    cdef bint _in_months_

    cdef inline int _set_duration_(self, duration, closed) except -1
    cdef inline int _check_timed_(self, bint timed) except -1
    @cython.locals(start=i64, stop=i64)
    cdef inline int _slide_(self, now, i64 kept) except -1
    cdef inline int _extend_(self, list samples, list keys, str kind) except -1
    cdef inline int _advance_(self, key, str kind) except -1
    cdef inline bint _has_(self, i64 fewest) except -1
    cdef inline double _variance_(self, double ddof, bint root) except? -1
    cdef inline _extreme_(self, bint highest)
    cdef inline _quantile_(self, double q, int method)
