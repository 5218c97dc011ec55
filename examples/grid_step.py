"""Recover a sensor's period: choose the grid step that moves its timestamps least.

A finer grid always lies nearer, so each step is judged against the distance of a quarter step
that unrelated timestamps would have.
"""

from random import Random

from rangekit import SortedMultiset

rng = Random(0)
ticks = rng.sample(range(100_000), 5000)  # most readings were lost
stamps = SortedMultiset(tick * 250 + rng.randint(-6, 6) for tick in ticks)  # milliseconds

step = min(range(20, 1001), key=lambda k: stamps.distance_to_multiples(k) / k)
moved = stamps.distance_to_multiples(step) / len(stamps)
print(f"best step: {step} ms, which moves a timestamp by {moved:.0f} ms on average")
