# The compiled form of machine.py. Type inference gives a variable the highest rank assigned to
# it, so i64 is declared with the rank of `long` and i128 with that of `long long`.

from cpython.long cimport PyLong_AsLongLongAndOverflow, PyLong_FromLongLong
from cpython.number cimport PyNumber_Index

cdef extern from "machine.h":
    ctypedef int i32 "int32_t"
    ctypedef long i64 "rk_i64"
    ctypedef long long i128 "rk_i128"
    ctypedef void vector_void "rk_vector_void"
    ctypedef long vector_i64 "rk_vector_i64"
    ctypedef long long vector_i128 "rk_vector_i128"
    ctypedef double vector_double "rk_vector_double"
    ctypedef double inlined_double "rk_inlined_double"
    ctypedef void inlined_void "rk_inlined_void"
    ctypedef long inlined_i64 "rk_inlined_i64"

    ctypedef inlined_i64 (*word_kernel)(int, i64 *, i64, i64, i64, i64) noexcept

    enum: FAILED "(-1)"  # Cython writes a literal -1 of type i128 as invalid C
    const i64 LOWEST "INT64_MIN"
    const i64 HIGHEST "INT64_MAX"
    const double NAN, INFINITY
    const i64 REACH "RK_REACH"

    i128 wide "rk_wide"(i128 value)
    i64 narrow "rk_narrow"(i128 value)
    double to_float "rk_to_float"(i64 bits)
    i64 to_bits "rk_to_bits"(double value)
    bint fits "rk_fits"(i128 value)
    bint sum_fits "rk_sum_fits"(i64 first, i64 second)
    bint product_fits "rk_product_fits"(i64 first, i64 second)
    i64 exponent_of "rk_exponent_of"(double value)
    i64 mantissa_of "rk_mantissa_of"(double value)
    double power_of_two "rk_power_of_two"(i64 exponent)
    double kept "rk_kept"(double value, bint keep)
    double wide_to_float "(double)"(i128 value)
    i128 float_to_wide "(rk_i128)"(double value)
    i64 truncated "rk_truncated"(double value)
    double nearest_float "rk_nearest_float"(object value)
    i64 ordered_bits "rk_ordered_bits"(i64 bits)
    i64 count_ones "rk_count_ones"(i64 value)
    void *items_in "rk_items_in"(object array, i64 count, bint writable) except NULL
    i64 odd_part "rk_odd_part"(i64 value)
    i64 trailing_zeros "rk_trailing_zeros"(i64 value)
    void prefetch "rk_prefetch"(void *array, i64 at)
    i64 bit_length "rk_bit_length"(i64 value)
    i64 below "rk_below"(i64 first, i64 second)
    i64 smaller "rk_smaller"(i64 first, i64 second)
    i64 larger "rk_larger"(i64 first, i64 second)
    i64 quotient "rk_quotient"(i64 dividend, i64 divisor)
    i128 floor_mod "rk_floor_mod"(i128 dividend, i128 divisor)
    i128 floor_div "rk_floor_div"(i128 dividend, i64 divisor)
    bint divides "rk_divides"(i64 divisor, i64 value)
    i64 word_gcd "rk_gcd"(i64 left, i64 right)
    void move "rk_move"(void *target, i64 at, void *source, i64 start, i64 count)
    i64 specialised "rk_specialised"(word_kernel kernel, int choice, i64 *words, i64 a, i64 b, i64 c, i64 d)
    bint is_small "rk_is_small"(object value)
    i64 small_value "rk_small_value"(object value)
    i32 *aligned_int32s "rk_aligned"(i32 *array)
    i64 *aligned_words "rk_aligned"(i64 *array)
    bint still_has "rk_still_has"(object function, object code, object defaults)
    int set_module "rk_set_module"(object kind, object module, object name) except -1
    i64 tuple_size "Py_SIZE"(object items)
    object tuple_item "rk_tuple_item"(object items, i64 at)
    void untrack "PyObject_GC_UnTrack"(object value)
    void track "PyObject_GC_Track"(object value)
    i64 thread_id "rk_thread_id"()
    int check_signals "PyErr_CheckSignals"() except -1
    void release "PyMem_Free"(void *block)
    void *allocate "rk_allocate"(i64 count, size_t size) except NULL
    void *reallocate "rk_reallocate"(void *block, i64 count, size_t size) except NULL
    int transfer "rk_transfer"(i64 *words, i64 at, i64 count, object array, bint to_array) except -1

ctypedef i64 *p_i64


cdef inline i64 *words_of(double *floats) noexcept:
    return <i64 *>floats

cdef inline double *floats_of(i64 *words) noexcept:
    return <double *>words

cdef inline double *floats_in(object array, i64 count, bint writable) except NULL:
    return <double *>items_in(array, count, writable)

cdef inline i64 *words_in(object array, i64 count) except NULL:
    return <i64 *>items_in(array, count, False)

cdef inline i64 *new_words(i64 count) except NULL:
    return <i64 *>allocate(count, sizeof(i64))

cdef inline i32 *new_int32s(i64 count) except NULL:
    return <i32 *>allocate(count, sizeof(i32))

cdef inline i128 *new_wides(i64 count) except NULL:
    return <i128 *>allocate(count, sizeof(i128))

cdef inline double *new_floats(i64 count) except NULL:
    return <double *>allocate(count, sizeof(double))

cdef inline i64 *resized(i64 *words, i64 count) except NULL:
    return <i64 *>reallocate(words, count, sizeof(i64))

cdef inline object as_int(object value):
    return PyNumber_Index(value)

cdef inline i128 as_wide(object value) except? FAILED:
    return small_value(value) if is_small(value) else any_wide(value)

cdef inline i128 any_wide(object value) except? FAILED:
    cdef int beyond = 0
    value = PyNumber_Index(value)
    cdef i64 word = PyLong_AsLongLongAndOverflow(value, &beyond)
    if not beyond:
        return word
    if value.bit_length() > 120:
        return beyond * (wide(1) << 120)
    return <i128>value

cdef inline i64 as_position(object value) except? -1:
    if is_small(value):
        return small_value(value)
    cdef i128 number = any_wide(value)
    if not fits(number):
        raise IndexError("index out of range")
    return narrow(number)

cdef inline i64 as_start(object value) except? -1:
    return 0 if value is None else as_position(value)

cdef inline i64 as_stop(object value) except? -1:
    return HIGHEST if value is None else smaller(as_position(value), HIGHEST - 1)

cdef inline object box(i128 value):
    return PyLong_FromLongLong(value) if fits(value) else <object>value
