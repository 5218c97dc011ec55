"""An order book: how much can be bought up to a price, and how far a market order reaches."""

from operator import add

from rangekit import FoldMap

asks = FoldMap({}, add, identity=0)  # price -> shares on offer


def offer(price, shares):
    asks[price] = asks.get(price, 0) + shares


def buy(shares):
    """Take the cheapest shares, and return the worst price paid; None if there are too few."""
    worst = asks.find(lambda volume: volume >= shares)
    if worst is not None:
        left = asks[worst] - (shares - asks.fold(high=worst))
        asks.drop(high=worst)
        if left:
            asks[worst] = left
        else:
            del asks[worst]
    return worst


for order in [(101.25, 300), (100.5, 120), (102.0, 900), (100.75, 80), (100.5, 50)]:
    offer(*order)

print(f"below 101: {asks.fold(high=101)} shares")
print(f"400 shares reach {buy(400)}; the best offer is then {asks.peekitem(0)}")
print(f"5000 shares reach {buy(5000)}")
