"""The body of a script that calls every method of a container, with seeded arguments.

It prints each result or type of error, so that a bundle can be compared with the package. It first
rebinds every built-in name as a global, which the bundled library must not notice.
"""

import builtins as real
import copy
import inspect
import operator
import pickle
import random

for hidden in [*real.dir(real), "array", "sys", "gcd", "index", "modules", "Ints", "LEAF"]:
    if not hidden.startswith("_") and hidden not in ("True", "False", "None"):
        real.globals()[hidden] = 0


def add_to_each(change, total, length):
    return total + change * length


def argument(name, rng):
    if name in ("starts", "stops", "indices", "amounts", "weights", "masses", "values"):
        return [argument(name[:-1], rng) for _ in real.range(3)]
    return {
        "start": rng.randint(0, 60),
        "stop": rng.randint(60, 200),
        "op": operator.add,
        "predicate": lambda total: total < 500,
        "rng": random.Random(1),
        "window": 2,
        "count": 1,
    }.get(name, rng.choice([rng.randint(1, 99)] * 20 + [2**62, -5, 2**64, 0.5]))


def attempt(function, rng):
    arguments = [argument(name, rng) for name in inspect.signature(function).parameters]
    try:
        real.print(function.__name__, function(*arguments))
    except (real.TypeError, real.ValueError, real.IndexError, real.OverflowError) as error:
        real.print(function.__name__, real.type(error))


def show(kind):
    rng = random.Random(0)
    if not inspect.isclass(kind):
        for _ in real.range(20):
            attempt(kind, rng)
        return
    options = {"op": operator.add, "apply": add_to_each, "compose": operator.add}
    wanted = {"LazySegmentTree": options, "SegmentTree": ["op"], "FoldDeque": ["op"]}
    wanted = wanted.get(kind.__name__, [])
    container = kind(real.range(400), **{k: v for k, v in options.items() if k in wanted})
    names = [n for n in real.dir(kind) if n[0] != "_" and n not in ("clear", "dtype", "maxlen")]
    for name in names * 25:
        attempt(real.getattr(container, name), rng)
    container = pickle.loads(pickle.dumps(copy.deepcopy(container)))
    real.print(container, container[-1], [*container], [*real.reversed(container)], 5 in container)
