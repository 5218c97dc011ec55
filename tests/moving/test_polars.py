"""Ties, unordered times and text windows, against polars' own `rolling_*_by` and against pandas."""

from datetime import datetime, timedelta

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rangekit import Moving, moving

rows = st.lists(
    st.tuples(st.integers(-9, 9), st.integers(0, 12), st.sampled_from("ab")),
    min_size=1,
    max_size=30,
)
sides = st.sampled_from(["right", "left", "both", "none"])


def frame_of(given_rows):
    frame = pl.DataFrame(given_rows, ["x", "t", "id"], orient="row")
    return frame.with_columns(pl.col.x * 1.0, (pl.col.t * 60_000).cast(pl.Datetime("ms")))


@given(rows, st.sampled_from(["1m", "2m30s", "1h", "1d"]), sides, st.sampled_from(["mean", "max"]))
def test_against_rolling_by(given_rows, window, closed, name):
    frame = frame_of(given_rows)
    rolled = getattr(pl.col.x, f"rolling_{name}_by")("t", window, closed=closed, min_samples=1)
    options = {"times": frame["t"], "closed": closed.replace("none", "neither")}
    for by, expression in (None, rolled), ([frame["id"]], rolled.over("id")):
        ours = moving(frame["x"], window, by=by, sort=True, ties="all", **options)
        assert isinstance(ours, Moving)
        expected = frame.select(expression)["x"].to_list()
        assert getattr(ours, name)().to_list() == pytest.approx(expected)


@given(rows, st.sampled_from(["right", "both"]))  # pandas 2.0 differs on ties at an open end
def test_sorting_is_by_time_and_then_by_row(given_rows, closed):
    frame = frame_of(given_rows).to_pandas().astype({"t": "M8[ns]"})  # as pandas 2.0 assumes
    in_order = frame.sort_values("t", kind="stable")
    expected = in_order.rolling("3min", on="t", closed=closed).x.sum().sort_index()
    ours = moving(frame.x, "3min", times=frame.t, closed=closed, sort=True).sum()
    pd.testing.assert_series_equal(ours, expected)


@given(rows, sides, st.sampled_from([{"forward": True}, {"center": True}]))
def test_tied_rows_share_a_window_that_looks_ahead(given_rows, closed, options):
    values, times, _ = zip(*given_rows)
    left, right = closed in ("left", "both"), closed in ("right", "both")
    low, high = (-2, 2) if "center" in options else (0, 4)
    if "forward" in options:
        left, right = right, left
    expected = [
        sum(x for x, u in zip(values, times) if low - left < u - t < high + right) for t in times
    ]
    options = {**options, "closed": closed.replace("none", "neither"), "min_periods": 0}
    assert moving(values, 4, times=times, sort=True, ties="all", **options).sum() == expected


@pytest.mark.parametrize("times", [[3, None, 1], np.array([3, np.nan, 1]), pl.Series([3, None, 1])])
def test_a_row_with_no_time_gets_no_result(times):
    assert repr(moving([1, 2, 4], 5, times=times, sort=True).sum()) == "[5, nan, 4]"


@pytest.mark.parametrize(
    ("window", "zone", "words"),
    [
        ("1mo", None, "30d"),
        ("1d", "Asia/Tokyo", "24h"),
        ("5min", None, "no duration"),
        ("-1h", None, "negative"),
        ("20000w", None, "292 years"),
    ],
)
def test_windows_that_polars_spells_and_we_refuse(window, zone, words):
    times = pl.Series([0], dtype=pl.Datetime("us", zone))
    with pytest.raises(ValueError, match=words):
        moving(pl.Series([1]), window, times=times)


def test_extremes_of_times_keep_their_type():
    times = pl.Series("t", [5, None, 3, 4], pl.Datetime("ns", "Asia/Tokyo"))
    assert (
        moving(times, 2, min_periods=1).max().equals(times.gather([0, 0, 2, 3]), check_dtypes=True)
    )
    mixed = pd.DataFrame({"t": times.to_pandas(), "x": [1, 2, 3, 4]})
    assert moving(mixed, 2).min().dtypes.tolist() == [mixed.t.dtype, np.float64]
    days = np.array([[3, 1], [2, 7]], "m8[D]")
    assert moving(days, 2).min().tolist() == [[None, None], [timedelta(2), timedelta(1)]]
    moments = [datetime(2024, 1, day) for day in (2, 9, 1)]
    assert moving(moments, None, by="x y x".split()).max() == [*moments[:2], moments[0]]
