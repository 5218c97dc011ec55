"""Bookings of two courts, which arrive and are cancelled in any order, with the first free slot."""

from datetime import datetime, timedelta

from rangekit import RangeMap

COURTS = 2
in_use = RangeMap()


def book(name, wish, minutes):
    """Book the first slot from the wished time on; return it."""
    length = timedelta(minutes=minutes)
    start = in_use.find_gap(length, COURTS - 1, wish)
    in_use.add(start, start + length, 1)
    print(f"{name}: {start:%H:%M}" + ("" if start == wish else f", not {wish:%H:%M}"))
    return start, start + length


def at(hour, minute=0):
    return datetime(2027, 5, 8, hour, minute)


lesson = book("lesson", at(9), 120)
book("doubles", at(10), 90)
book("singles", at(9, 30), 60)
in_use.add(*lesson, -1)  # cancelled
book("practice", at(9, 30), 60)
print(f"court time booked: {in_use.integral(at(0), at(23))}; at most {in_use.max()} at once")
