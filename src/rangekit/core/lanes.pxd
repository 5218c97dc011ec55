from .machine cimport *

cdef extern from "lanes.h":
    void add_tags "rk_add_tags"(i64 *, i64, i64, i64, i64, i64, i64)
    void add_heights "rk_add_heights"(i64 *, i64, i64 *, i64, i64, i64, i64, i64)
    i64 greatest_height "rk_greatest_height"(i64 *, i64, i64 *, i64, i64, i64, i64, i64)
    i64 first_zero "rk_first_zero"(i64 *, i64, i64 *, i64, i64, i64, i64, i64)
    i64 safe_tilt "rk_safe_tilt"(i64 *, i64, i64 *, i64, i64, i64, i64, i64, i64)
    i64 lanes_outside "rk_lanes_outside"(i64 *, i64, i64, i64, i64, i64)
    i64 least_room "rk_least_room"(i64 *, i64, i64, i64, i64, i64, i64)
