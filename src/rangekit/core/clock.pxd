from .machine cimport i64, i128

cdef extern from "clock.h":
    i64 day_number "rk_day_number"(object day)
    i64 wall_microseconds "rk_wall_microseconds"(object moment)
    i128 duration_microseconds "rk_duration_microseconds"(object duration)
    object zone_of "rk_zone_of"(object moment)
