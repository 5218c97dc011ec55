"""Random inputs of the full size for the problems of examples/library_checker."""

from random import Random

M = 998244353
GIGA = 10**9
rng = Random()


def draw(fields, n):
    """Return the numbers for some letters, on a sequence of length n."""
    return [number for field in fields for number in FIELDS[field](n)]


def between(low, high):
    return lambda _: [rng.randint(low, high)]


def span(n):
    start, last = sorted((rng.randrange(n), rng.randrange(n)))
    return start, last + 1


def rectangle(_):
    (left, right), (down, up) = span(GIGA), span(GIGA)
    return left, down, right, up


def span_and_rank(n):
    start, stop = span(n)
    return start, stop, rng.randrange(stop - start)


FIELDS = {
    "i": lambda n: [rng.randrange(n)],
    "r": span,
    "k": span_and_rank,
    "R": rectangle,
    "X": lambda _: [x - GIGA for x in span(2 * GIGA)],
    "m": between(1, M - 1),
    "v": between(1, GIGA),
    "s": between(-GIGA, GIGA),
    "S": between(-(10**11), 10**11),
    "b": between(-100, 100),
    "c": between(-(10**7), 10**7),
    "e": between(0, 10**18),
    "E": between(-(10**18), 10**18),
    "f": between(0, 30),
}


def plain(n, q, first, *kinds, rows=False):
    """Yield `N Q`, then N values, and then Q queries. With several kinds, each has its number."""
    yield (n, q) if n else (q,)
    if rows:
        yield from (draw(first, n) for _ in range(n))
    elif first == "bits":
        yield [f"{rng.getrandbits(n):0{n}b}"]
    elif first == "set":
        yield sorted(rng.sample(range(GIGA), n))
    elif first:
        yield draw(first * n, n)
    for _ in range(q):
        kind = rng.randrange(len(kinds))
        yield [kind] * (len(kinds) > 1) + draw(kinds[kind], n)


def changing(n, q, *kinds):
    """Do `plain` for a sequence whose queries grow it (+), shrink it (-) or neither.

    It grows twice as often as it shrinks, and is never emptied.
    """
    yield from [(n, q), draw("m" * n, n)] if n else [(q,)]
    weights = [1 if kind[:1] == "-" else 2 for kind in kinds]
    for kind in rng.choices(range(len(kinds)), weights, k=q):
        kind = kind if n > 1 else 0
        yield kind, *draw(kinds[kind].lstrip("+-"), n)
        n += kinds[kind].count("+") - kinds[kind].count("-")


def rectangles(n):
    yield (n,)
    yield from (rectangle(n) for _ in range(n))


def queue_versions(q):
    yield (q,)
    sizes = [0]
    for i in range(q):
        old = rng.randint(max(0, i - 3), i)
        pops = sizes[old] > 0 and rng.random() < 0.3
        sizes.append(sizes[old] + (-1 if pops else 1))
        yield (1, old - 1) if pops else (0, old - 1, *draw("v", 0))


def sequence_versions(n, q):
    yield from [(n, q), draw("m" * n, n)]
    versions = [-1]
    for i in range(q):
        kind = rng.randrange(3)
        sources = rng.choices(versions[-100:], k=2 if kind == 1 else 1)
        yield kind, *sources, *draw("rmm" if kind == 0 else "r", n)
        versions += [i] * (kind < 2)


def set_xor(q):
    yield from [(q,), (0, 2**30 - 1)]
    yield from ((rng.choice((0, 0, 1, 2, 2, 2)), rng.randrange(GIGA)) for _ in range(q - 1))


K = 100_000
PROBLEMS = {  # the time limit in seconds, and the lines of an input
    "area_of_union_of_rectangles": (5, rectangles(5 * K)),
    "associative_array": (5, plain(0, 10 * K, "", "ee", "e")),
    "deque": (5, changing(0, 5 * K, "+v", "+v", "-", "-", "i")),
    "deque_operate_all_composite": (5, changing(0, 5 * K, "+mm", "+mm", "-", "-", "m")),
    "double_ended_priority_queue": (10, plain(5 * K, 5 * K, "s", "s", "", "")),
    "dynamic_sequence_range_affine_range_sum": (
        10,
        changing(5 * K, 5 * K, "+im", "-i", "r", "rmm", "r"),
    ),
    "line_add_get_min": (5, plain(2 * K, 2 * K, "sE", "sE", "s", rows=True)),
    "majority_voting": (5, plain(5 * K, 5 * K, "f", "if", "r")),
    "ordered_set": (10, plain(5 * K, 5 * K, "set", *"vvvvvv")),
    "persistent_queue": (5, queue_versions(5 * K)),
    "persistent_range_affine_range_sum": (5, sequence_versions(K, K)),
    "point_add_range_sum": (5, plain(5 * K, 5 * K, "v", "iv", "r")),
    "point_add_rectangle_sum": (5, plain(K, K, "vvv", "vvv", "R", rows=True)),
    "point_set_range_composite": (5, plain(5 * K, 5 * K, "mm", "imm", "rm", rows=True)),
    "point_set_range_composite_large_array": (10, plain(GIGA, 5 * K, "", "imm", "rm")),
    "point_set_range_frequency": (10, plain(2 * K, 2 * K, "f", "if", "rf")),
    "predecessor_problem": (10, plain(100 * K, 10 * K, "bits", *"iiiii")),
    "queue_operate_all_composite": (5, changing(0, 5 * K, "+mm", "-", "m")),
    "range_add_range_min": (5, plain(5 * K, 5 * K, "s", "rs", "r")),
    "range_affine_point_get": (5, plain(5 * K, 5 * K, "m", "rmm", "i")),
    "range_affine_range_sum": (5, plain(5 * K, 5 * K, "m", "rmm", "r")),
    "range_affine_range_sum_large_array": (10, plain(GIGA, K, "", "rmm", "r")),
    "range_chmin_chmax_add_range_sum": (10, plain(2 * K, 2 * K, "S", "rS", "rS", "rs", "r")),
    "range_kth_smallest": (5, plain(2 * K, 2 * K, "v", "k")),
    "range_linear_add_range_min": (10, plain(K, K, "s", "rbc", "r")),
    "range_reverse_range_sum": (5, plain(2 * K, 2 * K, "v", "r", "r")),
    "range_set_range_composite": (5, plain(5 * K, 5 * K, "mm", "rmm", "rm", rows=True)),
    "rectangle_add_point_get": (10, plain(K, K, "Rv", "Rv", "vv", rows=True)),
    "rectangle_sum": (5, plain(2 * K, 2 * K, "vvv", "R", rows=True)),
    "segment_add_get_min": (5, plain(2 * K, 2 * K, "XsE", "XsE", "s", rows=True)),
    "set_xor_min": (5, set_xor(5 * K)),
    "static_range_count_distinct": (5, plain(5 * K, 5 * K, "i", "r")),
    "static_range_frequency": (5, plain(5 * K, 5 * K, "i", "ri")),
    "static_range_sum": (5, plain(5 * K, 5 * K, "v", "r")),
    "static_range_sum_with_upper_bound": (5, plain(5 * K, 5 * K, "v", "rv")),
    "static_rectangle_add_rectangle_sum": (10, plain(2 * K, 2 * K, "Rm", "R", rows=True)),
    "staticrmq": (5, plain(5 * K, 5 * K, "v", "r")),
}


def generate_text(problem, lines):
    """Return a problem's input, from lines that are yet to be drawn."""
    rng.seed(problem)
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
