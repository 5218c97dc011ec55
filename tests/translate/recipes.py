"""Operations that must run natively, each with a way to draw a value."""

import math
import operator
from math import gcd

M = 998244353
P = (1 << 61) - 1
WEIGHTS = (3, 5)


def affine(f, g):
    return f[0] * g[0] % M, (f[1] * g[0] + g[1]) % M


def hashed(left, right, modulus=P):
    (h1, p1), (h2, p2) = left, right
    return (h1 * p2 + h2) % modulus, p1 * p2 % modulus


def matrices(a, b):
    return tuple(
        tuple(sum(a[i][k] * b[k][j] for k in range(4)) % P for j in range(4)) for i in range(4)
    )


def max_plus(a, b):
    out = []
    for i in range(3):
        for j in range(3):
            out.append(max([a[3 * i + k] + b[3 * k + j] for k in range(3)]))
    return tuple(out)


def max_subarray(a, b):
    total, prefix, suffix, best = a
    return (
        total + b[0],
        max(prefix, total + b[1]),
        suffix + b[0] if suffix + b[0] > b[2] else b[2],
        max(best, b[3], suffix + b[1]),
    )


def counted_minimum(a, b):
    if a[0] == b[0]:
        return a[0], a[1] + b[1]
    return a if a < b else b


def welford(a, b):
    n = a[0] + b[0]
    if not n:
        return 0, 0.0, 0.0
    delta = b[1] - a[1]
    return n, a[1] + delta * b[0] / n, a[2] + b[2] + delta**2 * a[0] * b[0] / n


def pack(high, low, *, bits=30):
    return high % M << bits | low % M


def packed(f, g):
    a, b = divmod(f, 1 << 30)
    c, d = g >> 30, g & (1 << 30) - 1
    return pack(a * c, b * c + d)


def modulo(m):
    return lambda a, b: ((a + b * WEIGHTS[1] and abs(-a) ^ ~b) or pow(a, 5, m)) % m


def number(bound):
    return lambda rng: rng.randrange(bound)


def numbers(count, low, high):
    return lambda rng: tuple(rng.randrange(low, high) for _ in range(count))


RECIPES = {
    "affine": (affine, numbers(2, 0, M)),
    "hashed": (hashed, numbers(2, 0, P)),
    "matrices": (matrices, lambda rng: tuple(numbers(4, 0, P)(rng) for _ in range(4))),
    "max_plus": (max_plus, numbers(9, -99, 99)),
    "max_subarray": (max_subarray, lambda rng: (rng.randint(-9, 9),) * 4),
    "counted_minimum": (counted_minimum, numbers(2, 0, 4)),
    "welford": (welford, lambda rng: (1, rng.random(), 0.0)),
    "packed": (packed, lambda rng: pack(rng.randrange(M), rng.randrange(M))),
    "closure": (modulo(-97 * -1), number(97)),
    "min": (min, lambda rng: (rng.randrange(3), (rng.random(), 1))),
    "max": (max, numbers(16, 0, 2)),
    "mul": (operator.mul, lambda rng: rng.uniform(0.9, 1.1)),
    "gcd": (lambda a, b: (math.gcd(a[0], b[0]), gcd(a[1], b[1], 12)), numbers(2, -99, 99)),
    "infinity": (lambda a, b: min(a, b, math.inf, float("inf")), lambda rng: rng.random()),
}
