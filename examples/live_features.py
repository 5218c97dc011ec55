"""Compute each card's features in a batch, then serve the same ones live, through a restart."""

import pickle
from collections import defaultdict
from datetime import datetime, timedelta
from functools import partial
from random import Random

from rangekit import MovingWindow, moving

HOUR = timedelta(hours=1)
FEATURES = ("count", "sum", "mean", "max", "median")

rng = Random(1)
times = sorted(datetime(2027, 3, 1) + timedelta(seconds=rng.randrange(86400)) for _ in range(5000))
cards = [rng.randrange(30) for _ in times]
amounts = [round(rng.lognormvariate(3, 1), 2) for _ in times]

history = moving(amounts, HOUR, times=times, by=cards)
trained_on = list(zip(*(getattr(history, name)() for name in FEATURES)))

windows = defaultdict(partial(MovingWindow, duration=HOUR))
served = []
for row, (card, time, amount) in enumerate(zip(cards, times, amounts)):
    if row == len(times) // 2:
        windows = pickle.loads(pickle.dumps(windows))  # the service restarts
    window = windows[card]
    window.append(amount, time)
    served.append(tuple(getattr(window, name)() for name in FEATURES))

equal = sum(batch == live for batch, live in zip(trained_on, served))
print(f"{equal} of {len(times)} rows have the same features, to the bit")
