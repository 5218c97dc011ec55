"""SumGrid against lists of lists."""

import pickle
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import SumGrid

from ..support import invariants
from ..support.model import HIGHEST, LOWEST, same

VALUES = [0, 1, -7, 2**40, HIGHEST, LOWEST]


@given(st.integers(1, 11), st.integers(1, 11), st.integers(0, 999))
def test_against_lists(rows, columns, seed):
    rng = Random(seed)
    model = [rng.choices(VALUES, k=columns) for _ in range(rows)]
    real = SumGrid(model)
    for _ in range(30):
        i, j = rng.randrange(-rows, rows), rng.randrange(-columns, columns)
        value = rng.choice(VALUES)
        if rng.random() < 0.5:
            real[i, j] = model[i][j] = value
        elif LOWEST <= model[i][j] + value <= HIGHEST:
            real.add(i, j, value)
            model[i][j] += value
        else:
            with pytest.raises(OverflowError):
                real.add(i, j, value)
        same(real[i, j], model[i][j])
        top, bottom = sorted(rng.choices(range(rows + 1), k=2))
        left, right = sorted(rng.choices(range(columns + 1), k=2))
        total = sum(sum(row[left:right]) for row in model[top:bottom])
        same(real.sum(top, bottom, left, right), total)
        same(real.sum_many([top], [bottom], [left], [right]), [total])
    assert (real.tolist(), real.shape) == (model, (rows, columns))
    assert real.sum() == sum(map(sum, model))
    invariants.check(real)


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0), (2, 5)])
def test_an_array_keeps_its_shape(shape):
    table = np.arange(shape[0] * shape[1]).reshape(shape[::-1]).T
    grid = pickle.loads(pickle.dumps(SumGrid(table)))
    assert (grid.shape, grid.tolist(), grid.sum()) == (shape, table.tolist(), table.sum())
    assert np.asarray(grid).tolist() == table.tolist()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda grid: SumGrid([[1, 2], [3]]), ValueError, "row 1 has 1 values"),
        (lambda grid: SumGrid([[0.5]]), TypeError, "holds integers"),
        (lambda grid: SumGrid(np.zeros((2, 2, 2), int)), ValueError, "two dimensions"),
        (lambda grid: grid[0], TypeError, r"grid\[i, j\]"),
        (lambda grid: grid[0, 2], IndexError, "column 2"),
        (lambda grid: grid.sum(0, 1, 1, 3), IndexError, "columns 1..3"),
        (lambda grid: grid.sum_many([0], [1], [0, 0], [1, 1]), ValueError, "differ in length"),
    ],
)
def test_errors_name_the_cause(call, error, words):
    with pytest.raises(error, match=words):
        call(SumGrid([[1, 2]]))
