/* The C side of the primitives in machine.py, which says what each one means. */
#ifndef RANGEKIT_MACHINE_H
#define RANGEKIT_MACHINE_H

#include <Python.h>
#include <stdint.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

typedef int64_t rk_i64;
/* Python's allocator may align to 8 bytes only. */
typedef __int128 rk_i128 __attribute__((aligned(8)));

/* Cython cannot put an attribute on a function, so these ride on return types. It also uses those
   types for variables, where the attributes mean nothing. */
#pragma GCC diagnostic ignored "-Wattributes"
#define rk_inlined_void __attribute__((always_inline)) void
#define rk_inlined_double __attribute__((always_inline)) double
#define rk_inlined_i64 __attribute__((always_inline)) rk_i64

/* Compile a function twice, to be chosen by the processor at load time. RK_PORTABLE builds what
   other machines get. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(RK_PORTABLE)
#define RK_VECTOR __attribute__((target_clones("arch=x86-64-v3", "default")))
#define rk_thread_id() ((rk_i64)__builtin_thread_pointer())
#else
#define RK_VECTOR
#define rk_thread_id() ((rk_i64)PyThread_get_thread_ident())
#endif
#define rk_vector_void RK_VECTOR void
#define rk_vector_i128 RK_VECTOR rk_i128
#define rk_vector_double RK_VECTOR double
#define rk_vector_i64 RK_VECTOR rk_i64

/* The `pow` that Python calls. MinGW would link one of its own, whose last bit may differ. */
#ifdef __MINGW32__
__declspec(dllimport) void *GetModuleHandleA(const char *name);
__declspec(dllimport) void *GetProcAddress(void *library, const char *name);
static inline double rk_pow(double base, double exponent) {
    static double (*found)(double, double);
    if (!found) found = GetProcAddress(GetModuleHandleA("ucrtbase.dll"), "pow");
    return found(base, exponent);
}
#else
#define rk_pow pow
#endif

#define RK_REACH ((rk_i64)1 << 58)
#define RK_CASE(n, kernel, ...) case n: result = kernel(n, __VA_ARGS__); break;
#define RK_CASES(n, ...) \
    RK_CASE(n, __VA_ARGS__) RK_CASE(n + 1, __VA_ARGS__) RK_CASE(n + 2, __VA_ARGS__) RK_CASE(n + 3, __VA_ARGS__)
#define rk_specialised(kernel, choice, ...) __extension__({                           \
    rk_i64 result = 0;                                                                \
    switch (choice) {                                                                 \
        RK_CASES(1, kernel, __VA_ARGS__) RK_CASES(5, kernel, __VA_ARGS__)             \
        default: result = kernel(choice, __VA_ARGS__);                                \
    }                                                                                 \
    result;                                                                           \
})

#define rk_prefetch(array, at) __builtin_prefetch((array) + (at))
#define rk_trailing_zeros(x) ((rk_i64)__builtin_ctzll(x))
#define rk_aligned(array) ((__typeof__(array))(((uintptr_t)(array) + 63) & ~(uintptr_t)63))
#define rk_wide(x) ((rk_i128)(x))
#define rk_narrow(x) ((rk_i64)(x))
#define rk_move(to, at, from, start, count) \
    memmove((to) + (at), (from) + (start), (size_t)(count) * sizeof *(to))

/* An int of one digit can be read without a call. */
#if PY_VERSION_HEX >= 0x030C0000
#define rk_is_small(x) (PyLong_CheckExact(x) && PyUnstable_Long_IsCompact((PyLongObject *)(x)))
#define rk_small_value(x) PyUnstable_Long_CompactValue((PyLongObject *)(x))
#else
#define rk_is_small(x) (PyLong_CheckExact(x) && (size_t)(Py_SIZE(x) + 1) < 3)
#define rk_small_value(x) (Py_SIZE(x) ? Py_SIZE(x) * ((PyLongObject *)(x))->ob_digit[0] : 0)
#endif

#define rk_tuple_item(items, at) Py_NewRef(PyTuple_GET_ITEM(items, at))

#define rk_still_has(f, code, defaults) \
    (PyFunction_GET_CODE(f) == (code) && (PyFunction_GET_DEFAULTS(f) ?: Py_None) == (defaults))

static inline int rk_set_module(PyObject *kind, PyObject *module, PyObject *name) {
    PyTypeObject *type = (PyTypeObject *)kind;
    if (PyType_HasFeature(type, Py_TPFLAGS_HEAPTYPE) && !PyType_HasFeature(type, Py_TPFLAGS_IMMUTABLETYPE))
        return PyObject_SetAttrString(kind, "__module__", module);
    const char *text = PyUnicode_AsUTF8(name);
    if (!text || PyDict_SetItemString(type->tp_dict, "__module__", module) < 0) return -1;
    Py_INCREF(name); /* the type lives for good, and now points into its name */
    type->tp_name = text;
    PyType_Modified(type);
    return 0;
}

static inline int rk_fits(rk_i128 x) { return x == (rk_i64)x; }
static inline int rk_sum_fits(rk_i64 a, rk_i64 b) { return !__builtin_add_overflow(a, b, &a); }
static inline int rk_product_fits(rk_i64 a, rk_i64 b) { return !__builtin_mul_overflow(a, b, &a); }

static inline double rk_to_float(rk_i64 bits) {
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline rk_i64 rk_to_bits(double x) {
    rk_i64 bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

#define rk_exponent_of(x) (rk_to_bits(x) >> 52 & 2047)
#define rk_truncated(x) ((rk_i64)(x))
#define rk_count_ones(x) ((rk_i64)__builtin_popcountll(x))

#define rk_power_of_two(exponent) rk_to_float(((rk_i64)(exponent) + 1023) << 52)

static inline rk_i64 rk_mantissa_of(double x) {
    rk_i64 bits = rk_to_bits(x), sign = bits >> 63;
    return (((bits & (((rk_i64)1 << 52) - 1)) | (rk_i64)(rk_exponent_of(x) != 0) << 52) ^ sign) - sign;
}

static inline double rk_kept(double x, int keep) { return rk_to_float(rk_to_bits(x) & -(rk_i64)keep); }

static inline double rk_nearest_float(PyObject *x) {
    if (rk_is_small(x)) return rk_small_value(x);
    int sign;
    long long word = PyLong_AsLongLongAndOverflow(x, &sign);
    if (!sign) return word;
    double rounded = PyLong_AsDouble(x);
    if (rounded != -1) return rounded;
    PyErr_Clear();
    return sign * INFINITY;
}

static inline rk_i64 rk_ordered_bits(rk_i64 bits) { return bits ^ ((bits >> 63) & INT64_MAX); }

static inline rk_i64 rk_odd_part(rk_i64 x) { return x >> __builtin_ctzll(x); }

static inline rk_i64 rk_bit_length(rk_i64 x) { return 63 - __builtin_clzll(2 * x + 1); }

static inline rk_i64 rk_below(rk_i64 a, rk_i64 b) { return -(rk_i64)(a < b); }
static inline rk_i64 rk_smaller(rk_i64 a, rk_i64 b) { return a < b ? a : b; }
static inline rk_i64 rk_larger(rk_i64 a, rk_i64 b) { return a > b ? a : b; }

/* a / b for b > 0. Doubles give it exactly for short numbers, and sooner on older Intel processors. */
static inline rk_i64 rk_divide(rk_i64 a, rk_i64 b) {
    return (((uint64_t)a + (1ULL << 50)) | b) >> 51 ? a / b : (rk_i64)((double)a / (double)b);
}

/* The compiler turns a constant divisor into a multiplication. */
static inline rk_i64 rk_quotient(rk_i64 a, rk_i64 b) {
    return __builtin_constant_p(b) ? (rk_i64)((uint64_t)a / (uint64_t)b) : rk_divide(a, b);
}

static inline rk_i128 rk_floor_mod(rk_i128 a, rk_i128 b) {
    rk_i128 rest = rk_fits(a) && rk_fits(b) ? (rk_i64)a - rk_divide(a, b) * (rk_i64)b : a % b;
    return rest + (b & (rest >> 127));
}

static inline rk_i128 rk_floor_div(rk_i128 a, rk_i64 b) {
    if (!rk_fits(a)) return a / b - (a % b < 0);
    rk_i64 whole = rk_divide(a, b);
    return whole - (whole * b > (rk_i64)a);
}

static inline uint64_t rk_magnitude(rk_i64 x) { return x < 0 ? -(uint64_t)x : (uint64_t)x; }

static inline uint64_t rk_rest(uint64_t a, uint64_t b) {
    return (a | b) >> 32 ? a % b : (uint32_t)a % (uint32_t)b;
}

static inline int rk_divides(rk_i64 divisor, rk_i64 x) {
    return !(divisor ? rk_rest(rk_magnitude(x), rk_magnitude(divisor)) : (uint64_t)x);
}

/* A running gcd usually divides the next value; halving does the rest. */
static inline rk_i64 rk_gcd(rk_i64 a, rk_i64 b) {
    uint64_t first = rk_magnitude(a), rest = rk_magnitude(b);
    if (first <= 1) return first ? 1 : rest;
    if (!(rest = rk_rest(rest, first))) return first;
    int twos = __builtin_ctzll(first | rest);
    rk_i64 small = first >> __builtin_ctzll(first), other = rk_odd_part(rest);
    while (small != other) {
        rk_i64 step = other - small;
        small = step < 0 ? other : small;
        other = (step < 0 ? -step : step) >> __builtin_ctzll(step);
    }
    return (uint64_t)small << twos;
}

#define RK_HUGE_PAGE ((size_t)2 << 20)

/* Large blocks ask for huge pages: faulting in small ones costs more than filling them. */
static inline void *rk_checked(void *block, size_t bytes) {
    if (!block) return PyErr_NoMemory();
#ifdef MADV_HUGEPAGE
    if (bytes >= RK_HUGE_PAGE) {
        uintptr_t page = (uintptr_t)block & ~(uintptr_t)4095;
        madvise((void *)page, (uintptr_t)block - page + bytes, MADV_HUGEPAGE);
    }
#endif
    return block;
}

static inline void *rk_allocate(rk_i64 count, size_t size) {
    return rk_checked(PyMem_Calloc(count, size), count * size);
}

static inline void *rk_reallocate(void *block, rk_i64 count, size_t size) {
    if ((size_t)count > PY_SSIZE_T_MAX / 2 / size) return PyErr_NoMemory();
    size_t bytes = count * size;
    /* Linux aligns a mapping to huge pages if it is a whole number of them, header included. */
    if (bytes >= RK_HUGE_PAGE) bytes = ((bytes + 256) | (RK_HUGE_PAGE - 1)) - 255;
    return rk_checked(PyMem_Realloc(block, bytes), bytes);
}

/* The items of a contiguous buffer. The caller keeps it alive, and no one else can resize it. */
static inline void *rk_items_in(PyObject *array, rk_i64 count, int writable) {
    static rk_i64 nothing;
    Py_buffer view;
    if (PyObject_GetBuffer(array, &view, writable ? PyBUF_WRITABLE : PyBUF_SIMPLE) < 0) return NULL;
    void *items = view.buf ? view.buf : &nothing;
    int enough = view.len >= count * 8;
    PyBuffer_Release(&view);
    return enough ? items : PyErr_Format(PyExc_RuntimeError, "the array changed size");
}

/* Copy between words and a contiguous buffer of the same length. */
static inline int rk_transfer(rk_i64 *words, rk_i64 at, rk_i64 count, PyObject *array, int to_array) {
    words += at;
    Py_buffer view;
    if (PyObject_GetBuffer(array, &view, to_array ? PyBUF_WRITABLE : PyBUF_SIMPLE) < 0) return -1;
    if (view.len != count * 8) PyErr_SetString(PyExc_RuntimeError, "the array changed size");
    else if (count) memcpy(to_array ? view.buf : words, to_array ? words : view.buf, view.len);
    PyBuffer_Release(&view);
    return PyErr_Occurred() ? -1 : 0;
}

#endif
