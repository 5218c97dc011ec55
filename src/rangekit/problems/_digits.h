/* Decimal conversion eight digits at a time. The reader and the writer fall back on plain loops. */
#include "_machine.h"

static inline uint64_t rk_little_endian(uint64_t bytes) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(bytes);
#else
    return bytes;
#endif
}

/* The next eight characters, less '0' each, the first in the lowest byte. */
static inline uint64_t rk_load_digits(const unsigned char *text) {
    uint64_t bytes;
    memcpy(&bytes, text, 8);
    return rk_little_endian(bytes) ^ 0x3030303030303030;
}

/* How many of the next eight characters are digits, before the first that is not. */
static inline rk_i64 rk_count_digits(const unsigned char *text, rk_i64 at) {
    uint64_t bytes = rk_load_digits(text + at);
    uint64_t others = ((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080;
    return others ? __builtin_ctzll(others) >> 3 : 8;
}

/* `value` followed by the next `count` digits, 0 <= count <= 8. */
static inline rk_i64 rk_read_digits(rk_i64 value, const unsigned char *text, rk_i64 at, int count) {
    static const int32_t scale[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    uint64_t x = rk_load_digits(text + at) << (32 - 4 * count) << (32 - 4 * count);
    x = (x * 10 + (x >> 8)) & 0x00ff00ff00ff00ff;
    x = (x * 100 + (x >> 16)) & 0x0000ffff0000ffff;
    return value * scale[count] + ((x * 10000 + (x >> 32)) & 0xffffffff);
}

/* Write a number below 10^8, padded to eight digits or not; return where it ends.
   Eight bytes are always overwritten. */
static inline rk_i64 rk_write_digits(unsigned char *text, rk_i64 at, uint64_t value, int padded) {
    uint64_t x = value / 10000 | value % 10000 << 32;
    uint64_t tens = (x * 10486 >> 20) & 0x0000007f0000007f;
    x = tens | (x - tens * 100) << 16;
    tens = (x * 103 >> 10) & 0x000f000f000f000f;
    x = tens | (x - tens * 10) << 8;
    int zeros = padded ? 0 : __builtin_ctzll(x | 1ULL << 56) >> 3;
    x = rk_little_endian((x | 0x3030303030303030) >> 8 * zeros);
    memcpy(text + at, &x, 8);
    return at + 8 - zeros;
}
