"""Join alerts to the maintenance windows that hold them, and report those that none explains."""

from collections import Counter
from datetime import datetime, timedelta, timezone
from random import Random

from rangekit import IntervalList

rng = Random(1)
monday = datetime(2027, 3, 1, tzinfo=timezone.utc)
services = ["database", "network", "storage"]

windows = IntervalList()
for night in range(14):
    for service in rng.sample(services, 2):
        start = monday + timedelta(days=night, minutes=rng.randrange(120))
        windows.add(start, start + timedelta(hours=2), service)

# Each window raises a few alerts. One more comes in broad daylight.
alerts = [
    (start + timedelta(minutes=rng.randrange(110)), service)
    for start, _, service in windows
    for _ in range(3)
]
alerts.append((monday + timedelta(days=4, hours=15), "storage"))

times = [time for time, _ in alerts]
rows, serviced = windows.overlapping_many(times, [time + timedelta(seconds=1) for time in times])
explained = {row for row, service in zip(rows, serviced) if service == alerts[row][1]}
print("explained:", dict(Counter(alerts[row][1] for row in sorted(explained))))

for row, (time, service) in enumerate(alerts):
    if row not in explained:
        print(
            f"{time:%a %H:%M} {service}: the last window closed at {windows.before(time)[1]:%H:%M}"
        )
print("time under maintenance:", sum((b - a for a, b in windows.merged()), timedelta()))
