"""A machine word for each key that orders as the key does, so that few objects are compared.

A smaller hint means a smaller key. Equal hints mean nothing, unless they are `exact`. A number's
hint is its float; a string's is its first bytes after the `prefix` that all share; a time's is its
days or microseconds; a tuple's is that of its first field. Python compares datetimes of one zone by
their clocks and others as instants, so those are two kinds. Keys of any other kind, or of mixed
kinds, have none. Only the compiled form uses hints.
"""

from __future__ import annotations

from sys import modules

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from datetime import date, datetime, timedelta, timezone

    from ...core.clock import day_number, duration_microseconds, wall_microseconds, zone_of
    from ...core.machine import LOWEST, narrow, nearest_float, ordered_bits, to_bits, wide
    from .constants import (
        DATES,
        DURATIONS,
        IN_TUPLES,
        INSTANTS,
        NO_KEYS,
        NUMBERS,
        TEXTS,
        UNLIKE,
        WALL_TIMES,
    )
else:
    from _datetime import date, datetime, timedelta, timezone  # type: ignore[import-not-found, no-redef]
if TYPE_CHECKING:
    from typing import Any


def is_plain_number(key: Any) -> bool:
    """Say whether a key is an `int`, or a `float` that is not NaN."""
    if type(key) is float:
        number: float = key
        return number == number
    return type(key) is int


def number_hint(key: Any) -> int:
    """Return the hint of a number."""
    number = nearest_float(key) if isinstance(key, int) else float(key)
    return ordered_bits(to_bits(number + 0.0))  # type: ignore[no-any-return]


def is_exact_hint(hint: int) -> bool:
    """Say whether a hint is that of a number among which floats hold every integer."""
    return bool(ordered_bits(to_bits(-9e15)) < hint < ordered_bits(to_bits(9e15)))


class Hints:
    """For keys of one `kind`. `probe` leaves what it found in `usable`, `hint` and `exact`.

    `decimal` is the class `Decimal` once a key is one. No tie is then exact.
    """

    def __init__(self) -> None:
        self.last_zone: object = None
        self.last_offset = 0
        self.reset()

    def reset(self) -> None:
        """Forget every key."""
        self.kind = NO_KEYS
        self.prefix = ""
        self.zone: object = None
        self.decimal: object = None
        self.hint = 0
        self.usable = self.exact = False

    def copy(self) -> Hints:
        """Return hints for the same keys."""
        hints = Hints()
        hints.kind = self.kind
        hints.prefix = self.prefix
        hints.zone = self.zone
        hints.decimal = self.decimal
        return hints

    def kind_of(self, key: Any) -> int:
        """Return the kind of a key that is no tuple."""
        kind = type(key)
        if is_plain_number(key) or kind is bool or kind is self.decimal:
            return NUMBERS
        if kind is str:
            return TEXTS
        if kind is datetime:
            zone = zone_of(key)
            if type(zone) is timezone:
                return INSTANTS
            return WALL_TIMES if zone is self.zone else UNLIKE
        if kind is timedelta:
            return (
                DURATIONS
                if narrow(duration_microseconds(key)) == duration_microseconds(key)
                else UNLIKE
            )
        return DATES if kind is date else UNLIKE

    def admit(self, key: Any) -> bool:
        """Allow for a new key; say whether that changes the hints of the others."""
        before = self.kind
        if before == UNLIKE:
            return False
        inside = IN_TUPLES if type(key) is tuple and len(key) else 0
        field = key[0] if inside else key
        if before == NO_KEYS and type(field) is datetime:
            self.zone = zone_of(field)
        kind = self.kind_of(field)
        if kind == UNLIKE and type(field) is getattr(modules.get("decimal"), "Decimal", None):
            self.decimal = type(field)
            kind = NUMBERS
        if kind == UNLIKE or (before != NO_KEYS and before != inside + kind):
            self.kind = UNLIKE
            return False
        if inside and type(field) is self.decimal and field.is_nan():
            self.kind = UNLIKE
            return False
        prefix = self.prefix
        if kind == TEXTS:
            text = field
            if before == NO_KEYS:
                prefix = text[:64]
            while not text.startswith(prefix):
                prefix = prefix[: len(prefix) - 1]
        shortened = before != NO_KEYS and prefix is not self.prefix
        self.kind = inside + kind
        self.prefix = prefix
        return shortened

    def probe(self, key: Any) -> None:
        """Find a key's hint. It is `usable` if it compares with those of the admitted keys."""
        self.usable = self.exact = False
        kind = self.kind & ~IN_TUPLES
        if self.kind & IN_TUPLES:
            if type(key) is not tuple or not len(key):
                return
            key = key[0]
        if kind == UNLIKE or self.kind_of(key) != kind:
            return
        exact = kind == self.kind
        if kind == NUMBERS:
            self.hint = number_hint(key)
            exact = exact and self.decimal is None and is_exact_hint(self.hint)
        elif kind == TEXTS:
            self.probe_text(key)
            return
        elif kind == DATES:
            self.hint = day_number(key)
        elif kind == DURATIONS:
            self.hint = narrow(duration_microseconds(key))
        else:
            self.hint = wall_microseconds(key)
            if kind == INSTANTS:
                self.hint -= self.offset_of(zone_of(key))
        self.usable = True
        self.exact = exact

    def offset_of(self, zone: Any) -> int:
        """Return the microseconds of a fixed offset. That of the last zone is kept."""
        if zone is not self.last_zone:
            self.last_offset = narrow(duration_microseconds(zone.utcoffset(None)))
            self.last_zone = zone
        return self.last_offset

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


NO_HINTS = Hints()  # shared, since for keys that are `UNLIKE` it never changes
NO_HINTS.kind = UNLIKE
