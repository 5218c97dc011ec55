"""Races of `WaveletMatrix` and `LineEnvelope`."""

from functools import partial
from operator import index, is_

from rangekit import LineEnvelope, WaveletMatrix

from .steps import arguments, in_cpp


def wavelet(n, count, work):
    import wavelet_matrix

    values, steps = arguments(n, count)
    steps = [(start, stop, v % (stop - start), v >> 1, v) for _, v, start, stop, _, _ in steps]

    def kth(query, first):
        return sum([query(start, stop, k + first) for start, stop, k, _, _ in steps])

    def between(query, _):
        return sum([query(start, stop, low, high) for start, stop, _, low, high in steps])

    def maker(kind, names, first):
        if work == "building":
            return lambda: len(kind(values))
        return partial(kth if work == "kth" else between, getattr(kind(values), names[work]), first)

    return (
        partial(maker, WaveletMatrix, {"kth": "kth", "count": "count"}, 0),
        partial(maker, wavelet_matrix.WaveletMatrix, {"kth": "quantile", "count": "range_freq"}, 1),
    )


def envelope(n, _, peer):
    """Add + at, n times. The lines touch a parabola, so every one is the lowest somewhere."""
    steps = [(-2 * v, v * v, v * 7 % 10**9) for v in arguments(n, 0)[0]]

    def loop(change, query):
        total = 0
        for slope, intercept, x in steps:
            change(slope, intercept)
            total ^= query(x)
        return total

    def ours():
        lines = LineEnvelope()
        return partial(loop, lines.add, lines.at)

    def twice_and_calls():
        """Run the C++ twice, and the loop once on functions that do nothing."""
        once = in_cpp("lines", [], steps)
        return lambda: [loop(is_, index), once()(), once()()][-1]

    return ours, in_cpp("lines", [], steps) if peer == "C++" else twice_and_calls
