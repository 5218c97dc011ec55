"""The one error that bad input raises."""

from __future__ import annotations


class InputError(Exception):
    """What is wrong with the input, and the line where it is. Line 0 means not yet known."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


def printable(text: str) -> str:
    """Escape whatever is not printable."""
    shown = []
    for character in text:
        escaped = ascii(character)
        shown.append(character if character.isprintable() else escaped[1 : len(escaped) - 1])
    return "".join(shown)


def quoted(token: bytes) -> str:
    """Show the start of a token, with whatever is not printable escaped."""
    text = token[:96].decode("utf-8", "backslashreplace")
    shown = printable(text[:24])
    return f"'{shown}...'" if len(text) > 24 else f"'{shown}'"


def advice_on(token: bytes) -> str:
    """Return what to do about a token that is no integer, to follow it in a message."""
    if token.decode("utf-8", "ignore").encode() != token:
        return "; its encoding is not UTF-8 (Windows-1252, perhaps): save the file as UTF-8"
    if b"," in token or b";" in token:
        return "; remove commas and semicolons, and separate numbers with spaces"
    return ""
