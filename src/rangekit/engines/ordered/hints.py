"""A machine word for each key that orders as the key does, so that few objects are compared.

A smaller hint means a smaller key. Equal hints mean nothing, unless they are `exact`. A number's
hint is its float; a string's is its first bytes after the `prefix` that all share; a tuple's is
that of its first field. Keys of any other kind, or of mixed kinds, have none. Only the compiled
form uses hints.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import LOWEST, as_wide, fits, narrow, ordered_bits, to_bits, wide
    from .constants import IN_TUPLES, NO_KEYS, NUMBERS, TEXTS, UNLIKE
if TYPE_CHECKING:
    from typing import Any


def kind_of(key: Any) -> int:
    """Return the kind of one key."""
    inside = 0
    if type(key) is tuple and len(key):
        key = key[0]
        inside = IN_TUPLES
    if type(key) is int or (type(key) is float and key == key) or type(key) is bool:
        return inside + NUMBERS
    return inside + TEXTS if type(key) is str else UNLIKE


class Hints:
    """For keys of one `kind`. `probe` leaves what it found in `hint` and `exact`."""

    def __init__(self) -> None:
        self.kind = NO_KEYS
        self.prefix = ""
        self.hint = 0
        self.exact = False

    def admit(self, key: Any) -> bool:
        """Allow for a new key; say whether that changes the hints of the others."""
        before = self.kind
        kind = kind_of(key)
        self.kind = kind if before == NO_KEYS or before == kind else UNLIKE
        if self.kind & TEXTS:
            text = key[0] if kind & IN_TUPLES else key
            if before == NO_KEYS:
                self.prefix = text[:64]
            elif not text.startswith(self.prefix):
                while not text.startswith(self.prefix):
                    self.prefix = self.prefix[: len(self.prefix) - 1]
                return True
        return False

    def probe(self, key: Any) -> bool:
        """Find a key's hint; say whether it has one that compares with the others'."""
        self.hint = 0
        self.exact = False
        if self.kind == UNLIKE or kind_of(key) != self.kind:
            return False
        if self.kind & IN_TUPLES:
            key = key[0]
        if self.kind & TEXTS:
            return self.probe_text(key)
        if type(key) is float:
            number = key
        else:
            whole = as_wide(key)
            number = narrow(whole) if fits(whole) else 1e19 if whole > 0 else -1e19
        number = min(max(number, -9e18), 9e18) + 0.0
        self.hint = ordered_bits(to_bits(number))
        self.exact = self.kind == NUMBERS and -9e15 < number < 9e15
        return True

    def probe_text(self, text: str) -> bool:
        """Do `probe` for a string. A character takes one byte if it is ASCII, else three."""
        if not text.startswith(self.prefix):
            return False
        bits = wide(0)
        room = 80
        at = len(self.prefix)
        while at < len(text) and room > 16:
            code = ord(text[at])
            room -= 8 if code < 128 else 24
            bits |= wide(code if code < 128 else 0x800000 | code) << room
            at += 1
        self.hint = narrow(bits >> 16) ^ LOWEST
        return True
