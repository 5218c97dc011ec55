"""Primitives on text, many bytes at a time. digits.h has them as vector code and as plain C."""

from __future__ import annotations

SEVENTEEN_DIGITS = 10**16  # the least such number


def new_buffer(size: int) -> bytearray:
    """Allocate bytes that may hold anything."""
    return bytearray(size)


def find_byte(text: bytes, at: int, byte: int) -> int:
    """Return a bit for each of the 64 bytes from `at` on, set where that is `byte`."""
    return sum(1 << i for i in range(64) if text[at + i] == byte)


def find_digits(text: bytes, at: int) -> int:
    """Return a word with a bit for each digit among 64 bytes."""
    return sum(find_byte(text, at, byte) for byte in b"0123456789")


def count_digits(text: bytes, at: int) -> int:
    """Return how many of the 16 bytes from `at` on are digits, before the first that is not."""
    return 16 - len(text[at : at + 16].lstrip(b"0123456789"))


def read_digits(text: bytes, end: int, count: int) -> int:
    """Return the value of the `count` digits before `end`, where 16 bytes must be readable."""
    return int(b"0" + text[end - count : end])


def write_digits(text: bytearray, at: int, value: int) -> None:
    """Write a number below 10**16 as 16 digits, with leading zeros."""
    text[at : at + 16] = b"%016d" % value
