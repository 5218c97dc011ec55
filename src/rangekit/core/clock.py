"""Reading dates and times, in the interpreted form; clock.pxd declares the same names in C."""

from __future__ import annotations

from .flags import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date, datetime, timedelta, tzinfo


def day_number(day: date) -> int:
    """Count the days from 1970 to a date, or to the day of a datetime."""
    return day.toordinal() - 719163


def wall_microseconds(moment: datetime) -> int:
    """Count the microseconds from 1970 to what a datetime's clock shows, whatever its zone."""
    minutes = (day_number(moment) * 24 + moment.hour) * 60 + moment.minute
    return (minutes * 60 + moment.second) * 10**6 + moment.microsecond


def duration_microseconds(duration: timedelta) -> int:
    """Return the whole microseconds of a timedelta, as a wide."""
    return (duration.days * 86400 + duration.seconds) * 10**6 + duration.microseconds


def zone_of(moment: datetime) -> tzinfo | None:
    """Return a datetime's zone."""
    return moment.tzinfo
