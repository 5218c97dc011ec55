/* The C side of the primitives in clock.py. The caller has checked each argument's type. */
#ifndef RANGEKIT_CLOCK_H
#define RANGEKIT_CLOCK_H

#include "machine.h"
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-variable"
#include <datetime.h>
#pragma GCC diagnostic pop

#define rk_zone_of(moment) Py_NewRef(PyDateTime_DATE_GET_TZINFO(moment))

/* Years are counted from March, so that a leap day comes last. */
static inline rk_i64 rk_day_number(PyObject *day) {
    unsigned month = PyDateTime_GET_MONTH(day), year = PyDateTime_GET_YEAR(day) - (month < 3);
    unsigned in_year = (153 * ((month + 9) % 12) + 2) / 5 + PyDateTime_GET_DAY(day);
    return (rk_i64)(365 * year + year / 4 - year / 100 + year / 400 + in_year) - 719469;
}

static inline rk_i64 rk_wall_microseconds(PyObject *moment) {
    rk_i64 hours = rk_day_number(moment) * 24 + PyDateTime_DATE_GET_HOUR(moment);
    rk_i64 seconds = (hours * 60 + PyDateTime_DATE_GET_MINUTE(moment)) * 60 + PyDateTime_DATE_GET_SECOND(moment);
    return seconds * 1000000 + PyDateTime_DATE_GET_MICROSECOND(moment);
}

static inline rk_i128 rk_duration_microseconds(PyObject *duration) {
    rk_i64 seconds = (rk_i64)PyDateTime_DELTA_GET_DAYS(duration) * 86400 + PyDateTime_DELTA_GET_SECONDS(duration);
    return (rk_i128)seconds * 1000000 + PyDateTime_DELTA_GET_MICROSECONDS(duration);
}

#endif
