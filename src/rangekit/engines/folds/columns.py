"""Cells of tuples as one list for each field, which is for PyPy.

There a stored tuple is an object, as is each number in it, and collecting those takes most of a
tree's time. A list keeps numbers bare, and anything else as it is. The tuple that a read builds is
then optimised away, provided that the code has no loop: so each width gets a subclass of `Cells`.
"""

from __future__ import annotations

import sys

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

# A bundle may shorten a name of several words, so none is used here.
TEMPLATE = """\
class Columns(Cells):
 def get(self, i): return {i}
 def copy(self, i, j): {i} = {j}
 def put(self, i, value):
  if type(value) is tuple and len(value) == {width}: {i} = value
  else: leave(self, Cells)[i] = value
 def joined(self, i, j, k): return self.function(({j}), ({k}))
 def combine(self, i, j, k): self.put(i, self.function(({j}), ({k})))
 result, store = get, put"""
CLASSES: dict[int, type] = {}  # by width


def use_columns(cells: Any, width: int) -> None:
    """Make blank cells keep tuples of some width in the lists `f0`, `f1` and so on."""
    if width not in CLASSES:
        fields = {at: "".join(f"self.f{n}[{at}]," for n in range(width)) for at in "ijk"}
        names = vars(type(sys)(__name__))  # PyPy takes only a module's globals as constants
        names.update(Cells=type(cells), leave=leave_columns)
        exec(TEMPLATE.format(width=width, **fields), names)
        CLASSES[width] = names["Columns"]
    lists = [[0] * cells.capacity for _ in range(width)]
    for n in range(width):
        setattr(cells, f"f{n}", lists[n])
    cells.__class__, cells.lists, cells.objects = CLASSES[width], lists, None


def leave_columns(cells: Any, base: type) -> list[Any]:
    """Make cells a plain list of objects again, and return that."""
    columns = cells.lists
    objects = list(zip(*columns))
    cells.__class__, cells.lists, cells.objects = base, [objects], objects
    for column in columns:
        column.clear()
    return objects
