"""Watch a stream of prices: flag spikes by the rolling median, and track the rolling minimum."""

from rangekit import FoldDeque, SortedMultiset

WINDOW = 5
CENTS = [1000, 1004, 998, 1010, 1007, 1012, 4050, 1009, 991, 1015, 1021, 1018]

recent = FoldDeque([], min, maxlen=WINDOW)
ordered = SortedMultiset()

for price in CENTS:
    if len(recent) == WINDOW:
        ordered.remove(recent[0])
    recent.append(price)
    ordered.add(price)
    if len(recent) == WINDOW:
        median = ordered[WINDOW // 2]
        note = "  spike" if abs(price - median) > median // 10 else ""
        print(f"price {price}  median {median}  minimum {recent.fold()}{note}")
