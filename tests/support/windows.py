"""A plain model of where the windows of `moving` lie."""


def window_of(i, size, length, times=None, closed="right", center=False):
    """Return the rows of row `i`'s window. `times` rise or fall throughout."""
    left, right = closed in ("left", "both"), closed in ("right", "both")
    if times is None:
        stop = i + 1 + ((length - 1) // 2 if center or not length else 0)
        return range(max(stop - length - left, 0), min(stop - (not right), size))

    def reaches(j, included):
        distance = abs(times[j] - times[i]) * (2 if center else 1)
        return distance < length or (distance == length and included)

    start = i
    while start and reaches(start - 1, left):
        start -= 1
    if center:
        stop = next((j for j in range(i, size) if not reaches(j, right)), None)
        if stop == i:  # a window of no length, which holds no row of this time
            stop = times.index(times[i])
        return range(start, size if stop is None else stop)
    return range(start, i + 1 if right else times.index(times[i]))
