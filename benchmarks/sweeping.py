"""Time the registry's calls of one container at one size. It runs inside `sweep`'s processes."""

import gc
import time

from .plain import PEERS

BUDGET = 0.03  # seconds in the last round of a call, by when PyPy has compiled it


def seconds(call, names):
    """Return the time of a first call, and the least of all; None for a call that raises."""
    run = eval(f"lambda: ({call})", names)
    times = []
    count = 1
    try:
        while True:
            start = time.perf_counter()
            for _ in range(count):
                run()
            taken = time.perf_counter() - start
            times.append(taken / count)
            if len(times) > 1 and taken > BUDGET:
                break
            count *= 1 if taken > BUDGET else 4
    except (LookupError, ValueError, TypeError, AttributeError, OverflowError):
        pass
    return (times[0], min(times)) if times else None


def timings(make, calls, size, names):
    """Time building, and then each call in turn, on one container."""
    names = {**names, "values": range(size)}
    gc.collect()
    found = {make: seconds(make, names)}
    names["c"] = eval(make, names)
    for call in calls:
        # A call that raises when it is repeated, such as a removal, keeps its first time.
        found[call] = seconds(call, names)
    return found


def both(name, make, calls, size, names):
    """Return our timings, and the peer's."""
    ours = timings(make, calls, size, names)
    return ours, timings(make, calls, size, {**names, **PEERS}) if name in PEERS else {}
