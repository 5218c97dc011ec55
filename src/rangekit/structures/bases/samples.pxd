from libc.math cimport fabs
from ...core.machine cimport *
from ...core.coordinates cimport (
    DATE_KIND, NAIVE_KIND, NUMBER_KIND, as_coordinate, key_of_point, kind_of_point,
)

cdef inline as_sample(value, i64 position)
cdef list samples_of(list values, i64 skipped, i64 most)
cdef inline as_time(time, i64 position)
cdef inline str kind_of_time(point, str window_kind)
cdef inline key_of_time(point, bint in_months)
cdef inline int require_later(key, last, i64 position) except -1
