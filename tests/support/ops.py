"""Operations to fold with, and values for each. They live in a module so that they pickle."""

import math
import operator

from hypothesis import strategies as st

from .model import numbers, tiny, words

MODULUS = 998244353


def then(first, second):
    """Compose two maps x -> a*x + b. This does not commute."""
    return first[0] * second[0] % MODULUS, (first[1] * second[0] + second[1]) % MODULUS


def affine_sum(change, total, length):
    return (change[0] * total + change[1] * length) % MODULUS


def after(newer, older):
    return then(older, newer)


def add_modulo(left, right):
    return (left + right) % MODULUS


def add_to_sum(change, total, length):
    return total + change * length


def add_to_extreme(change, extreme, length):
    return extreme + change


def paint(letter, text, length):
    return letter * length


def newest(newer, older):
    return newer


floats = st.sampled_from([0.0, -0.0, 1.0, math.inf, -math.inf]) | st.floats(allow_nan=False)
halves = tiny.map(lambda x: x / 2)  # their sums are exact in any order
pairs = st.tuples(st.integers(0, 5), st.integers(0, 5))
INTEGER_OPS = [min, max, math.gcd, operator.add, operator.and_, operator.or_, operator.xor]

# An op, a strategy for the first values, and one for later values, which may not fit beside them.
ALGEBRAS = st.one_of(
    st.tuples(st.sampled_from(INTEGER_OPS), st.sampled_from([tiny, words]), st.just(numbers)),
    st.tuples(st.sampled_from([min, max]), st.just(floats), st.just(floats)),
    st.tuples(
        st.sampled_from([min, max]),
        st.sampled_from([tiny, halves]),
        st.just(tiny | halves | st.booleans()),
    ),
    st.just((operator.add, halves, halves)),
    st.just((operator.add, st.text("ab", max_size=2), st.text("xy", max_size=2))),
    st.just((then, pairs, pairs)),
)
