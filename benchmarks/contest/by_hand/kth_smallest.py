"""A wavelet matrix over ranks, with a whole count for each place."""

import sys


def read(readline=sys.stdin.buffer.readline):
    return list(map(int, readline().split()))


def answers():
    size, queries = read()
    values = read()
    ordered = sorted(set(values))
    rank_of = {value: rank for rank, value in enumerate(ordered)}
    ranks = [rank_of[value] for value in values]
    levels = []
    for bit in reversed(range(len(ordered).bit_length())):
        zeros = [0] * (size + 1)
        for i, rank in enumerate(ranks):
            zeros[i + 1] = zeros[i] + (~rank >> bit & 1)
        levels.append(zeros)
        ranks = [r for r in ranks if not r >> bit & 1] + [r for r in ranks if r >> bit & 1]
    for _ in range(queries):
        start, stop, k = read()
        rank = 0
        for zeros in levels:
            before, upto = zeros[start], zeros[stop]
            rank *= 2
            if k < upto - before:
                start, stop = before, upto
            else:
                k -= upto - before
                rank += 1
                start, stop = zeros[size] + start - before, zeros[size] + stop - upto
        yield ordered[rank]


print("\n".join(map(str, answers())))
