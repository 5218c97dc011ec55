"""A wavelet matrix over ranks, with a whole count for each place."""

import sys
from array import array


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
        zeros, ones, count = array("i", [0]) * (size + 1), [0] * size, 0
        for i in range(size):
            rank = ranks[count] = ones[i - count] = ranks[i]
            count += ~rank >> bit & 1
            zeros[i + 1] = count
        ranks[count:] = ones[: size - count]
        levels.append(zeros)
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
