/* The C side of the primitives in lanes.py: 16 lanes as four vectors. GCC's own vectoriser unrolls
   such short loops instead. The vectors are generic, so each processor gets what it has. */
#ifndef RANGEKIT_LANES_H
#define RANGEKIT_LANES_H

#include "machine.h"

typedef rk_i64 rk_words __attribute__((vector_size(32), aligned(8)));
typedef uint64_t rk_bits __attribute__((vector_size(32)));
typedef double rk_floats __attribute__((vector_size(32)));

#define RK_SCAN static inline __attribute__((always_inline))
#define RK_EACH(c) _Pragma("GCC unroll 4") for (rk_i64 c = 0; c < 16; c += 4)
#define RK_AT(words, at) (*(rk_words *)((words) + (at)))
#define RK_ALL(x) ((rk_words){0} + (x))
#define RK_LANES(c) ((rk_words){0, 1, 2, 3} + (c))
#define RK_AMONG(c) ((RK_LANES(c) > start - 1) & (RK_LANES(c) < stop))
#define RK_CHOOSE(mask, a, b) (((mask) & (a)) | (~(mask) & (b)))
#define RK_LARGER(a, b) RK_CHOOSE((a) > (b), a, b)
#define RK_SMALLER(a, b) RK_CHOOSE((a) < (b), a, b)
#define RK_EITHER(a, b) ((a) | (b))
/* Combine the four lanes of a variable. */
#define RK_REDUCE(join, x) __extension__({                    \
    rk_words other = {x[2], x[3], x[0], x[1]};                \
    x = join(x, other);                                       \
    other = (rk_words){x[1], x[0], x[3], x[2]};               \
    join(x, other)[0];                                        \
})
#define RK_LINES rk_i64 *values, rk_i64 at, const rk_i64 *nodes, rk_i64 places
#define RK_HEIGHTS(c) \
    ((rk_words)((rk_bits)RK_AT(values, at + c) + (uint64_t)slope * (rk_bits)RK_AT(nodes, places + c) + (uint64_t)base))
/* Numbers below 2**52 as doubles. Unlike a cast, this is a vector step under AVX2. */
#define RK_TO_FLOATS(x) ((rk_floats)((x) | 0x4330000000000000) - 0x1p52)

RK_SCAN void rk_add_heights(RK_LINES, rk_i64 start, rk_i64 stop, rk_i64 slope, rk_i64 base) {
    RK_EACH(c) RK_AT(values, at + c) = RK_CHOOSE(RK_AMONG(c), RK_HEIGHTS(c), RK_AT(values, at + c));
}

RK_SCAN void rk_add_tags(rk_i64 *nodes, rk_i64 at, rk_i64 row, rk_i64 start, rk_i64 stop, rk_i64 slope, rk_i64 base) {
    RK_EACH(c) {
        RK_AT(nodes, at + c) += slope & RK_AMONG(c);
        RK_AT(nodes, at + row + c) += base & RK_AMONG(c);
        RK_AT(nodes, at + 4 * row + c) -= slope & RK_AMONG(c);
    }
    rk_add_heights(nodes, at + 2 * row, nodes, at + 3 * row, start, stop, slope, base);
}

RK_SCAN rk_i64 rk_greatest_height(RK_LINES, rk_i64 start, rk_i64 stop, rk_i64 slope, rk_i64 base) {
    rk_words heights[4];
    RK_EACH(c) heights[c / 4] = RK_CHOOSE(RK_AMONG(c), RK_HEIGHTS(c), RK_ALL(INT64_MIN));
    rk_words front = RK_LARGER(heights[0], heights[1]), back = RK_LARGER(heights[2], heights[3]);
    rk_words best = RK_LARGER(front, back);
    return RK_REDUCE(RK_LARGER, best);
}

RK_SCAN rk_i64 rk_first_zero(RK_LINES, rk_i64 start, rk_i64 stop, rk_i64 slope, rk_i64 base) {
    rk_words found = {0};
    RK_EACH(c) found |= (RK_HEIGHTS(c) == 0) & RK_AMONG(c) & ((rk_words){1, 2, 4, 8} << c);
    rk_i64 bits = RK_REDUCE(RK_EITHER, found);
    return bits ? rk_trailing_zeros(bits) : -1;
}

/* Doubles that are not negative order as their bits do, and give short quotients exactly. */
RK_SCAN rk_i64 rk_safe_tilt(RK_LINES, rk_i64 count, rk_i64 leader, rk_i64 falling, rk_i64 slope, rk_i64 base) {
    rk_words far = RK_ALL(rk_to_bits((double)RK_REACH)), tilts[4];
    RK_EACH(c) {
        rk_words distance = ((RK_AT(nodes, places + c) - nodes[places + leader]) ^ falling) - falling;
        rk_words gap = falling - RK_HEIGHTS(c);
        gap = (gap | ((rk_words)((rk_bits)gap >> 52) > 0)) & ((1LL << 52) - 1);
        tilts[c / 4] = RK_CHOOSE(distance > 0, (rk_words)(RK_TO_FLOATS(gap) / RK_TO_FLOATS(distance)), far);
    }
    rk_words front = RK_SMALLER(tilts[0], tilts[1]), back = RK_SMALLER(tilts[2], tilts[3]);
    rk_words least = RK_SMALLER(front, back);
    return (rk_i64)rk_to_float(RK_REDUCE(RK_SMALLER, least));
}

RK_SCAN rk_i64 rk_lanes_outside(rk_i64 *words, rk_i64 floors, rk_i64 spans, rk_i64 start, rk_i64 stop, rk_i64 x) {
    rk_words found = {0};
    RK_EACH(c) {
        rk_words used = x - RK_AT(words, floors + c);
        found |= ((used | (RK_AT(words, spans + c) - 1 - used)) < 0) & ((rk_words){1, 2, 4, 8} << c);
    }
    return RK_REDUCE(RK_EITHER, found) & ((1LL << stop) - 1) & -(1LL << start);
}

RK_SCAN rk_i64 rk_least_room(rk_i64 *words, rk_i64 floors, rk_i64 spans, rk_i64 count, rk_i64 leader, rk_i64 falling, rk_i64 x) {
    rk_words least = RK_ALL(RK_REACH);
    RK_EACH(c) {
        rk_words used = x - RK_AT(words, floors + c);
        rk_words room = falling ? used : RK_AT(words, spans + c) - 1 - used;
        room |= RK_REACH & (falling ? RK_LANES(c) > leader : RK_LANES(c) < leader);
        least = RK_SMALLER(least, room);
    }
    return RK_REDUCE(RK_SMALLER, least);
}

#endif
