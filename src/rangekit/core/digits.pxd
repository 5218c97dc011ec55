# The compiled form of digits.py.

from .machine cimport i64

cdef extern from "digits.h":
    const i64 SEVENTEEN_DIGITS "10000000000000000LL"

    bytearray new_buffer "rk_new_buffer"(i64 size)
    i64 find_byte "rk_find_byte"(const unsigned char *text, i64 at, char byte)
    i64 find_digits "rk_find_digits"(const unsigned char *text, i64 at)
    i64 count_digits "rk_count_digits"(const unsigned char *text, i64 at)
    i64 read_digits "rk_read_digits"(const unsigned char *text, i64 end, i64 count)
    void write_digits "rk_write_digits"(unsigned char *text, i64 at, i64 value)
