"""More legal inputs, aimed at the places where rangekit's general design could cost time."""

from . import workloads
from .workloads import MAX_AMOUNT, MAX_HEIGHT, MAX_T, SPREAD


def few_colours(count):
    def shape(rng, n):
        """Few colours over the whole spread: too sparse to suggest a table."""
        colours = [0, SPREAD, *(rng.randint(0, SPREAD) for _ in range(count - 2))]
        return colours, [(3, k + 1) for k in range(n)]

    return shape


def fireworks_inserts(rng, n):
    """One query, then only insertions: each updates the table, and none reads it."""
    ops = [(3, 1), *((1, rng.randint(0, SPREAD)) for _ in range(n - 2)), (3, 2)]
    return [rng.randint(0, SPREAD) for _ in range(n)], ops


def heights_sweep(rng, n):
    """Whole-row ramps over one concave arch: the leader of every node keeps moving."""
    row = [1 + (MAX_HEIGHT - 1) * (n * n - i * i) // (n * n) for i in range(n)]
    return row, [(3, 1, n, i % 50 == 0) if i % 2 == 0 else (1, 1, n) for i in range(n)]


def heights_queries(rng, n):
    """Almost nothing but random queries."""
    row = [rng.randint(1, MAX_HEIGHT) for _ in range(n)]
    spans = [sorted((rng.randint(1, n), rng.randint(1, n))) for _ in range(n)]
    return row, [(1, *s) if i % 100 else (3, *s, MAX_T) for i, s in enumerate(spans)]


def cafe_growing(rng, n):
    """Only pushes, each of which costs a division."""
    return [MAX_AMOUNT] * n, [*((1, rng.randint(1, 10) * 10**8) for _ in range(n - 1)), (3, 5)]


SHAPES = {
    "fireworks": {
        "few_30": few_colours(30),
        "few_1000": few_colours(1000),
        "inserts": fireworks_inserts,
    },
    "heights": {"sweep": heights_sweep, "queries": heights_queries},
    "cafe": {"growing": cafe_growing},
}


def generate(problem, shape):
    """Return one input of the statement's largest size."""
    size = workloads.MAX_SIZE[problem]
    values, ops = SHAPES[problem][shape](workloads.Random(shape), size)
    rows = [(len(values), len(ops)), values, *ops]
    return "".join(" ".join(str(int(x)) for x in row) + "\n" for row in rows)
