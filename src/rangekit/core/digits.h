/* The C side of the primitives in digits.py, which says what each one means. */
#ifndef RANGEKIT_DIGITS_H
#define RANGEKIT_DIGITS_H

#include "machine.h"

static inline PyObject *rk_new_buffer(rk_i64 size) {
    PyObject *buffer = PyByteArray_FromStringAndSize(NULL, 0);
    if (buffer && PyByteArray_Resize(buffer, size) < 0) Py_CLEAR(buffer);
    return buffer;
}

#if defined(__SSE2__) && !defined(RK_PORTABLE)
#include <emmintrin.h>

#define rk_load(text, at) _mm_loadu_si128((const __m128i *)((const char *)(text) + (at)))

static inline rk_i64 rk_find_byte(const unsigned char *text, rk_i64 at, char byte) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 16) {
        __m128i equal = _mm_cmpeq_epi8(rk_load(text, at + i), _mm_set1_epi8(byte));
        bits |= (uint64_t)_mm_movemask_epi8(equal) << i;
    }
    return bits;
}

static inline uint64_t rk_digit_bits(const unsigned char *text, rk_i64 at) {
    __m128i x = _mm_add_epi8(rk_load(text, at), _mm_set1_epi8(128 - '0'));
    return (unsigned)_mm_movemask_epi8(_mm_cmplt_epi8(x, _mm_set1_epi8(-128 + 10)));
}

/* Neighbouring digits are joined into twos, fours and eights, all at once. */
static inline rk_i64 rk_read_digits(const unsigned char *text, rk_i64 end, rk_i64 count) {
    static const uint64_t keep[] = {0, 0, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f};
    __m128i x = _mm_and_si128(rk_load(text, end - 16), rk_load(keep, count));
    __m128i tens = _mm_set1_epi16(10 << 8 | 1);
    __asm__("" : "+x"(tens)); /* or GCC would replace one multiplication by four other steps */
    x = _mm_srli_epi16(_mm_mullo_epi16(x, tens), 8);
    x = _mm_madd_epi16(x, _mm_set1_epi32(1 << 16 | 100));
    x = _mm_madd_epi16(_mm_packs_epi32(x, x), _mm_set1_epi32(1 << 16 | 10000));
    uint64_t halves;
    memcpy(&halves, &x, 8);
    return (halves & 0xffffffff) * 100000000 + (halves >> 32);
}

/* The reverse: eights are cut into fours, twos and digits. Each division is a multiplication. */
static inline void rk_write_digits(unsigned char *text, rk_i64 at, uint64_t value) {
    __m128i x = _mm_set_epi64x(value % 100000000, value / 100000000);
    __m128i high = _mm_srli_epi64(_mm_mul_epu32(x, _mm_set1_epi64x(109951163)), 40);
    x = _mm_sub_epi32(x, _mm_mul_epu32(high, _mm_set1_epi64x(10000)));
    x = _mm_or_si128(high, _mm_slli_epi64(x, 32));
    high = _mm_srli_epi16(_mm_mulhi_epu16(x, _mm_set1_epi32(5243)), 3);
    x = _mm_sub_epi16(x, _mm_mullo_epi16(high, _mm_set1_epi32(100)));
    x = _mm_or_si128(high, _mm_slli_epi32(x, 16));
    high = _mm_mulhi_epu16(x, _mm_set1_epi16(6554));
    x = _mm_sub_epi16(_mm_slli_epi16(x, 8), _mm_mullo_epi16(high, _mm_set1_epi16(2559)));
    _mm_storeu_si128((__m128i *)(text + at), _mm_or_si128(x, _mm_set1_epi8('0')));
}
#else
static inline rk_i64 rk_find_byte(const unsigned char *text, rk_i64 at, char byte) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i++) bits |= (uint64_t)(text[at + i] == byte) << i;
    return bits;
}

static inline uint64_t rk_digit_bits(const unsigned char *text, rk_i64 at) {
    uint64_t bits = 0;
    for (int i = 0; i < 16; i++) bits |= ((unsigned)(text[at + i] - '0') < 10) << i;
    return bits;
}

static inline rk_i64 rk_read_digits(const unsigned char *text, rk_i64 end, rk_i64 count) {
    rk_i64 value = 0;
    for (; count; count--) value = value * 10 + text[end - count] - '0';
    return value;
}

static inline void rk_write_digits(unsigned char *text, rk_i64 at, uint64_t value) {
    for (int i = 15; i >= 0; i--, value /= 10) text[at + i] = '0' + value % 10;
}
#endif

#define rk_count_digits(text, at) rk_trailing_zeros(~rk_digit_bits(text, at))

static inline rk_i64 rk_find_digits(const unsigned char *text, rk_i64 at) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 16) bits |= rk_digit_bits(text, at + i) << i;
    return bits;
}

#endif
