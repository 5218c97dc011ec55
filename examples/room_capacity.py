"""Take hotel bookings while rooms last, and name the first night that a refused one overbooks."""

from datetime import date, timedelta

from rangekit import RangeArray

OPENING = date(2027, 1, 1)
REQUESTS = [  # who, arrival, departure, rooms
    ("conference", date(2027, 3, 1), date(2027, 3, 8), 25),
    ("choir", date(2027, 3, 6), date(2027, 3, 12), 12),
    ("wedding", date(2027, 3, 4), date(2027, 3, 7), 10),
    ("cyclists", date(2027, 3, 8), date(2027, 3, 11), 15),
    ("school", date(2027, 3, 11), date(2027, 3, 14), 18),
]


def night(day):
    return (day - OPENING).days


free = RangeArray([40] * 365)
free.clamp(night(date(2027, 3, 10)), night(date(2027, 4, 1)), high=30)  # one wing is repainted

for who, arrival, departure, rooms in REQUESTS:
    stay = night(arrival), night(departure)
    short = free.find_at_most(rooms - 1, *stay)
    if short is None:
        free.add(*stay, -rooms)
        print(f"{who}: booked")
    else:
        print(f"{who}: overbooked on {OPENING + timedelta(short)}, with {free[short]} rooms free")

print(f"fullest night: {OPENING + timedelta(free.argmin())}, with {free.min()} free")
