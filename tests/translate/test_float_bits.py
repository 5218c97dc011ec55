"""Float results that another C library, or a fused multiply-add, would change."""

from random import Random

import pytest

from rangekit import SegmentTree


@pytest.mark.parametrize("op", [lambda a, b: a**b, lambda a, b: a * b + a, lambda a, b: a % b])
def test_a_native_result_has_pythons_bits(op):
    rng = Random(0)
    for x in [8.23014575239269, *(rng.uniform(0.1, 20) for _ in range(300))]:
        for y in (x, rng.uniform(0.1, 20)):
            assert SegmentTree([x, y], op, native=True).fold() == op(x, y)
