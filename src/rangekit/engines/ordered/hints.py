"""A machine word for each key that orders as the key does, so that few objects are compared.

A smaller hint means a smaller key. Equal hints mean nothing, unless they are `exact`. A number's
hint is its float; a string's is its first bytes after the `prefix` that all share; a tuple's is
that of its first field. Keys of any other kind, or of mixed kinds, have none. Only the compiled
form uses hints.
"""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from ...core.machine import LOWEST, narrow, nearest_float, ordered_bits, to_bits, wide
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
    """For keys of one `kind`. `probe` leaves what it found in `usable`, `hint` and `exact`."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Forget every key."""
        self.kind = NO_KEYS
        self.prefix = ""
        self.hint = 0
        self.usable = self.exact = False

    def admit(self, key: Any) -> bool:
        """Allow for a new key; say whether that changes the hints of the others."""
        before = self.kind
        kind = kind_of(key)
        if before != NO_KEYS and before != kind:
            kind = UNLIKE
        prefix = self.prefix
        if kind & ~IN_TUPLES == TEXTS:
            text = key[0] if kind & IN_TUPLES else key
            if before == NO_KEYS:
                prefix = text[:64]
            while not text.startswith(prefix):
                prefix = prefix[: len(prefix) - 1]
        shortened = before != NO_KEYS and prefix is not self.prefix
        self.kind = kind
        self.prefix = prefix
        return shortened

    def probe(self, key: Any) -> None:
        """Find a key's hint. It is `usable` if it compares with those of the admitted keys."""
        self.usable = self.exact = False
        if self.kind == UNLIKE or kind_of(key) != self.kind:
            return
        if self.kind & IN_TUPLES:
            key = key[0]
        if self.kind & ~IN_TUPLES == TEXTS:
            self.probe_text(key)
        else:
            number = key if type(key) is float else nearest_float(key)
            self.hint = ordered_bits(to_bits(number + 0.0))
            self.exact = self.kind == NUMBERS and -9e15 < number < 9e15
            self.usable = True

    def probe_text(self, text: str) -> None:
        """Find a string's hint. A character takes one byte if it is ASCII, else three."""
        if text.startswith(self.prefix):
            bits = wide(0)
            room = 80
            at = len(self.prefix)
            while at < len(text) and room > 16:
                code = ord(text[at])
                room -= 8 if code < 128 else 24
                bits |= wide(code if code < 128 else 0x800000 | code) << room
                at += 1
            self.hint = narrow(bits >> 16) ^ LOWEST
            self.usable = True
