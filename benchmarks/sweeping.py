"""Time the registry's calls of one container at one size. It runs inside `sweep`'s processes."""

import ast
import gc
import sys
import time

from .plain import PEERS

BUDGET = 0.03  # seconds in the last round of a call, by when PyPy has compiled it
REFUSALS = LookupError, ValueError, TypeError, AttributeError, OverflowError


class Scaled(ast.NodeTransformer):
    """The registry's numbers suit 40 values. This stretches those above 3 to another size."""

    def __init__(self, size):
        self.size = size

    def visit_BinOp(self, node):
        return node

    def visit_Constant(self, node):
        if type(node.value) is not int or node.value <= 3:
            return node
        return ast.Constant(3 + (node.value - 3) * (self.size - 3) // 37)


def function_of(call, names):
    tree = Scaled(len(names["values"])).visit(ast.parse(call))
    return eval(f"lambda: ({ast.unparse(tree)})", names)


def seconds(run, container):
    """Return the least time of a call; None if it raises at once.

    Repeats end if one raises, as a removal does, or if they have changed the size by much.
    """
    size = len(container)
    times = []
    count = 1
    try:
        while 0.9 * size <= len(container) <= 1.1 * size + 1000:
            start = time.perf_counter()
            for _ in range(count):
                run()
            taken = time.perf_counter() - start
            times.append(taken / count)
            if taken > 30 * BUDGET or (len(times) > 1 and taken > BUDGET):
                break
            count *= 1 if taken > BUDGET else 4
    except REFUSALS:
        pass
    return min(times, default=None)


def peak_bytes(run):
    """Return the memory that one more call needs; None on PyPy, which cannot tell."""
    if sys.implementation.name == "pypy":
        return None
    import tracemalloc

    tracemalloc.start()
    try:
        run()
        return tracemalloc.get_traced_memory()[1]
    except REFUSALS:
        return None
    finally:
        tracemalloc.stop()


def costs(make, reads, writes, size, names, with_memory):
    """Return the time and the memory of building and of each call. A write gets a new container."""
    names = {**names, "values": range(size)}
    build = eval(f"lambda: {make}", names)
    found = {make: (seconds(build, [0]), with_memory and peak_bytes(build))}
    for call in reads + writes:
        if "c" not in names or call in writes:
            names["c"] = None
            names["c"] = build()
            gc.collect()
        run = function_of(call, names)
        found[call] = seconds(run, names["c"]), with_memory and peak_bytes(run)
    return found


def both(make, reads, writes, size, names):
    """Return our costs, and the peer's."""
    ours = costs(make, reads, writes, size, names, True)
    return ours, costs(make, reads, writes, size, {**names, **PEERS}, False)
