"""WaveletMatrix and PointGrid against lists."""

import math
import pickle
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import PointGrid, WaveletMatrix

from ..support import invariants
from ..support.model import HIGHEST, LOWEST, rows, same
from ..support.ops import floats

columns = rows() | st.lists(floats, max_size=70)


def bound(rng, values):
    near = rng.choice(values) if values else 0
    return rng.choice([None, near, near, near + 1, near + 0.5, math.inf, -(2**70)])


def inside(value, low, high):
    return (low is None or value >= low) and (high is None or value < high)


def change_a_weight(rng, real, weights):
    i, amount = rng.randrange(len(weights)), rng.choice([1, -9, 2**62, 2**64 - 1])
    if LOWEST <= weights[i] + amount <= HIGHEST:
        real.add_weight(i - len(weights), amount)
        weights[i] += amount
    else:
        with pytest.raises(OverflowError):
            real.add_weight(i, amount)


@given(columns, st.integers(0, 999))
def test_wavelet_matrix(values, seed):
    rng = Random(seed)
    own = seed % 2 and float not in map(type, values)
    weights = values[:] if own else [rng.choice([1, -5, HIGHEST, LOWEST]) for _ in values]
    real = WaveletMatrix(values, None if own else weights)
    for turn in range(25):
        start, stop = sorted(rng.randint(0, len(values)) for _ in range(2))
        low, high = bound(rng, values), bound(rng, values)
        part = sorted(values[start:stop])
        chosen = [weights[i] for i in range(start, stop) if inside(values[i], low, high)]
        assert real.count(start, stop, low, high) == len(chosen)
        assert (
            [real.sum(start, stop, low, high)]
            == real.sum_many([start], [stop], [low], high)
            == [sum(chosen)]
        )
        if part:
            k = rng.randrange(-len(part), len(part))
            same([real.kth(start, stop, k), *real.kth_many([start], [stop], [k])], [part[k]] * 2)
        with pytest.raises(IndexError):
            real.kth(start, stop, len(part))
        if low is not None:
            assert real.floor(start, stop, low) == max((v for v in part if v <= low), default=None)
            assert real.lower(start, stop, low) == max((v for v in part if v < low), default=None)
            assert real.higher(start, stop, low) == min((v for v in part if v > low), default=None)
            assert real.ceiling(start, stop, low) == min(
                (v for v in part if v >= low), default=None
            )
        if values and turn > 9:
            change_a_weight(rng, real, weights)
        real = pickle.loads(pickle.dumps(real)) if turn == 20 else real
    invariants.check(real)
    same(real.tolist(), values)


@given(columns, columns, st.integers(0, 999))
def test_point_grid(xs, ys, seed):
    rng = Random(seed)
    xs, ys = xs[: len(ys)], ys[: len(xs)]
    real, weights = PointGrid(xs, ys), [1] * len(xs)
    for turn in range(25):
        edges = [bound(rng, values) for values in (xs, xs, ys, ys)]
        chosen = [
            w for x, y, w in zip(xs, ys, weights) if inside(x, *edges[:2]) and inside(y, *edges[2:])
        ]
        assert (real.count(*edges), real.sum(*edges)) == (len(chosen), sum(chosen))
        assert real.sum_many(*zip(edges)) == [sum(chosen)]
        if xs and turn > 9:
            change_a_weight(rng, real, weights)
        real = real.copy() if turn == 20 else real
    invariants.check(real)


def test_arrays_and_refusals():
    real = WaveletMatrix(np.array([2.5, 1.0, 7.0]))
    assert real.kth_many(np.array([0, 1]), [3, 3], -1).tolist() == [7.0, 7.0]
    assert real.count_many([0], [3], np.array([2])).dtype == np.int64
    for error, call in (
        (TypeError, lambda: real.sum(0, 3)),
        (ValueError, lambda: real.count(0, 3, math.nan)),
        (IndexError, lambda: real.count(0, 4)),
        (ValueError, lambda: WaveletMatrix([0.5, 2**53 + 1])),
        (ValueError, lambda: WaveletMatrix([0.5, math.nan])),
        (ValueError, lambda: PointGrid([1], [1, 2])),
    ):
        with pytest.raises(error):
            call()
