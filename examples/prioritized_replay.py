"""Prioritized experience replay: learn most from the transitions that are most surprising.

An agent walks a corridor with a reward at its far end, and its buffer grows as it goes. Each step
of training draws a batch by priority, updates the values, and writes the batch's new errors back
as priorities.
"""

import numpy as np

from rangekit import SumTree

LENGTH, DISCOUNT, BATCH, STEPS = 20, 0.9, 64, 2000
rng = np.random.default_rng(0)

states = rng.integers(0, LENGTH, 5 * STEPS)  # each transition goes from a state to the next
rewards = (states == LENGTH - 1).astype(float)
values = np.zeros(LENGTH + 1)
priorities = SumTree([1.0] * 5)

for _ in range(STEPS - 1):
    priorities.extend([priorities.max()] * 5)  # new transitions are soon looked at
    batch = priorities.sample(BATCH, rng, stratified=True)
    weights = (priorities.min() / priorities.get_many(batch)) ** 0.4  # offsets the bias of the draw
    errors = rewards[batch] + DISCOUNT * values[states[batch] + 1] - values[states[batch]]
    values[states[batch]] += weights * errors
    priorities.set_many(batch, (np.abs(errors) + 1e-3) ** 0.6)

print(f"value of the first state: {values[0]:.3f} (exact: {DISCOUNT ** (LENGTH - 1):.3f})")
