"""Find the glitches of a thermometer that reports at irregular times and sometimes not at all."""

import math
from datetime import datetime, timedelta
from random import Random

from rangekit import moving

rng = Random(1)
times, degrees = [datetime(2027, 2, 1)], [20.0]
for i in range(1, 2000):
    outage = 3600 if i == 1200 else 0
    times.append(times[-1] + timedelta(seconds=rng.uniform(1, 30) + outage))
    degrees.append(math.nan if rng.random() < 0.05 else 20 + math.sin(i / 300) + rng.gauss(0, 0.05))
degrees[700] = 1e17

before = moving(degrees, timedelta(minutes=10), times=times, closed="left", min_periods=10)
for time, value, usual, spread in zip(times, degrees, before.median(), before.std()):
    if abs(value - usual) > 8 * spread:  # false where any of them is NaN
        print(f"{time:%H:%M} glitch: {value:g}, against {usual:.1f}")

# Once the glitch has left the window, no trace of it stays in the mean.
print(f"last mean: {before.mean()[-1]:.3f}; unjudged: {sum(n < 10 for n in before.count())}")
