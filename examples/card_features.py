"""Build features for a table of payments by many cards, each from that card's own past."""

import numpy as np
import pandas as pd

from rangekit import moving

rng = np.random.default_rng(1)
rows = 50_000
table = pd.DataFrame(
    {
        "time": pd.Timestamp("2027-03-01") + pd.to_timedelta(np.arange(rows), unit="min"),
        "card": rng.integers(0, 200, rows),
        "shop": rng.integers(0, 40, rows),
        "amount": rng.uniform(5, 80, rows).round(2),
    }
)
table.loc[31_000, ["card", "amount"]] = 7, 900.0

# closed="left" leaves each payment out of its own features.
week = {
    "window": "7D",
    "times": table["time"],
    "by": table["card"],
    "closed": "left",
    "min_periods": 20,
}
amounts = moving(table["amount"], **week)
table["usual"] = amounts.median()
table["score"] = (table["amount"] - amounts.mean()) / amounts.std()
table["shops"] = moving(table["shop"], **week).nunique()
table["spent"] = moving(table["amount"], None, by=table["card"]).sum()
table["next_three"] = moving(table["amount"], 3, by=table["card"], forward=True).max()

for row in table[table["score"] > 6].itertuples():
    print(f"card {row.card} paid {row.amount:.0f}, where {row.usual:.0f} is usual")
