"""The mean and the peak of the last five minutes, over readings that arrive out of order."""

from datetime import datetime, timedelta

from rangekit import FoldMap

WINDOW = timedelta(minutes=5)
START = datetime(2027, 1, 4, 12, 0)


def merge(a, b):
    """Combine two runs, each a count, a total and a peak."""
    return a[0] + b[0], a[1] + b[1], max(a[2], b[2])


recent = FoldMap({}, merge)
for seconds, load in [(0, 20), (130, 95), (290, 30), (200, 55), (440, 41), (100, 99), (440, 34)]:
    time, reading = START + timedelta(seconds=seconds), (1, load, load)
    recent[time] = merge(recent[time], reading) if time in recent else reading
    newest, _ = recent.peekitem()
    recent.drop(high=newest - WINDOW)  # a reading that is too late leaves at once
    count, total, peak = recent.fold()
    print(f"{time:%H:%M:%S} {load}: {count} readings, mean {total / count:.1f}, peak {peak}")
