/* Primitives for the compiled reader and writer, chiefly many decimal digits at a time. */
#include "machine.h"

/* A bytearray that is not yet filled, so that its pages are touched only when written. */
static inline PyObject *rk_new_buffer(rk_i64 size) {
    PyObject *buffer = PyByteArray_FromStringAndSize(NULL, 0);
    if (buffer && PyByteArray_Resize(buffer, size) < 0) Py_CLEAR(buffer);
    if (buffer) rk_checked(PyByteArray_AS_STRING(buffer), size);
    return buffer;
}

#ifdef __SSE2__
#include <emmintrin.h>

/* How many of the next 16 characters are digits, before the first that is not. */
static inline rk_i64 rk_count_digits(const unsigned char *text, rk_i64 at) {
    __m128i x = _mm_add_epi8(_mm_loadu_si128((const __m128i *)(text + at)), _mm_set1_epi8(128 - '0'));
    return __builtin_ctz(~_mm_movemask_epi8(_mm_cmplt_epi8(x, _mm_set1_epi8(-128 + 10))));
}

/* The value of the `count` digits before `end`. The 16 bytes before it must be readable. */
static inline rk_i64 rk_read_digits(const unsigned char *text, rk_i64 end, rk_i64 count) {
    static const uint64_t keep[] = {0, 0, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f};
    __m128i x = _mm_and_si128(_mm_loadu_si128((const __m128i *)(text + end - 16)),
                              _mm_loadu_si128((const __m128i *)((const char *)keep + count)));
    x = _mm_srli_epi16(_mm_mullo_epi16(x, _mm_set1_epi16(10 << 8 | 1)), 8);
    x = _mm_madd_epi16(x, _mm_set1_epi32(1 << 16 | 100));
    x = _mm_madd_epi16(_mm_packs_epi32(x, x), _mm_set1_epi32(1 << 16 | 10000));
    uint64_t halves;
    memcpy(&halves, &x, 8);
    return (halves & 0xffffffff) * 100000000 + (halves >> 32);
}
#else /* the reader's own loop takes every digit */
#define rk_count_digits(text, at) 0
#define rk_read_digits(text, end, count) 0
#endif

/* Write a number below 10^8, padded to eight digits or not; return where it ends.
   Eight bytes are always overwritten. */
static inline rk_i64 rk_write_digits(unsigned char *text, rk_i64 at, uint64_t value, int padded) {
    uint64_t x = value / 10000 | value % 10000 << 32;
    uint64_t tens = (x * 10486 >> 20) & 0x0000007f0000007f;
    x = tens | (x - tens * 100) << 16;
    tens = (x * 103 >> 10) & 0x000f000f000f000f;
    x = tens | (x - tens * 10) << 8;
    int zeros = padded ? 0 : __builtin_ctzll(x | 1ULL << 56) >> 3;
    x = (x | 0x3030303030303030) >> 8 * zeros;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    x = __builtin_bswap64(x);
#endif
    memcpy(text + at, &x, 8);
    return at + 8 - zeros;
}
