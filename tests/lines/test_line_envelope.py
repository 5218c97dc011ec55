"""LineEnvelope against a list of lines."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import LineEnvelope

from ..support import invariants
from ..support.model import words

points = words | st.sampled_from([2**20 - 1, 2**20, -(2**20) - 1, 2**30, -(2**40)])
limits = st.none() | points


@given(
    st.booleans(),
    st.lists(st.tuples(words, words, limits, limits, st.lists(points, max_size=4)), max_size=25),
)
def test_lines_and_parts_in_any_order(maximize, steps):
    real, lines = LineEnvelope(maximize=maximize), []
    for slope, intercept, start, stop, xs in steps:
        if None not in (start, stop) and start > stop:
            with pytest.raises(ValueError):
                real.add(slope, intercept, start, stop)
            start, stop = stop, start
        real.add(slope, intercept, start, stop)
        lines.append(
            (
                slope,
                intercept,
                -(2**63) if start is None else start,
                2**63 if stop is None else stop,
            )
        )
        xs += [
            x - side for x in (start, stop) for side in (0, 1) if x is not None and abs(x) < 2**19
        ]
        expected = [
            (max if maximize else min)(
                (a * x + b for a, b, low, high in lines if low <= x < high), default=None
            )
            for x in xs
        ]
        assert list(map(real.at, xs)) == real.copy().at_many(xs) == expected
    invariants.check(real)


def test_arrays():
    real = LineEnvelope()
    real.add(2**62, 0, 0)
    assert real.at_many(np.array([0, 1])).dtype == np.int64
    assert real.at_many(np.array([-1, 1])).tolist() == [None, 2**62]
    with pytest.raises(OverflowError):
        real.at_many(np.array([2]))


@pytest.mark.parametrize("maximize", [False, True])
@pytest.mark.parametrize("x", range(-3, 4))
def test_lines_on_one_point(x, maximize):
    lines = [(5, -5 * x), (-5, 5 * x + 1), (0, -1), (9, 2 - 9 * x)]
    envelope = LineEnvelope(maximize=maximize)
    for line in lines:
        envelope.add(*line, x, x + 1)
    assert envelope.at_many([x - 1, x, x + 1]) == [None, 2 if maximize else -1, None]
