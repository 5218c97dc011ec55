"""Set the value of a key; print one. A dict would do, but keys can be chosen to collide in it."""

import sys

from rangekit import FoldMap


def read():
    return list(map(int, sys.stdin.buffer.readline().split()))


def answers():
    values = FoldMap({}, max)
    for _ in range(*read()):
        kind, key, *value = read()
        if kind == 0:
            values[key] = value[0]
        else:
            yield values.get(key, 0)


print("\n".join(map(str, answers())))
