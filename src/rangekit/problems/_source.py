"""Turning a file, however it was saved, into chunks of plain text for the reader.

A chunk is UTF-8 with LF line ends, ASCII spaces and ASCII minus signs. It ends in white space, so
no token spans two. A clean file passes through with a few scans at memory speed.
"""

from __future__ import annotations

from ..core.flags import TYPE_CHECKING
from ._errors import InputError

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

BLOCK = 1 << 16
MAX_BYTES = 1 << 28
TOO_LARGE = "the input is larger than the limit of 256 MiB"
LOOKALIKES = (
    ("\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a", " "),
    ("\u202f\u205f\u3000", " "),
    ("\x85\u2028\u2029", "\n"),
    ("\u2212", "-"),
)


def decoded(stream: BinaryIO) -> Iterator[bytes]:
    """Read blocks as UTF-8, without a byte order mark and with the lookalikes replaced."""
    decoder = None
    total = 0
    more = True
    while more:
        block = stream.read(BLOCK)
        more = len(block) == BLOCK  # a terminal ends its input once only
        if decoder is None and not block.isascii():
            from codecs import getincrementaldecoder

            encoding = "utf-8" if total else "utf-8-sig"
            if not total and block.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
                encoding = "utf-32"
            elif not total and block.startswith((b"\xff\xfe", b"\xfe\xff")):
                encoding = "utf-16"
            errors = "surrogateescape" if "8" in encoding else "replace"
            decoder = getincrementaldecoder(encoding)(errors)
        total += len(block)
        if total > MAX_BYTES:
            raise InputError(TOO_LARGE)
        if decoder is not None:
            text = decoder.decode(block, not more)
            if not text.isascii():
                for lookalikes, plain in LOOKALIKES:
                    for lookalike in lookalikes:
                        text = text.replace(lookalike, plain)
            block = text.encode("utf-8", "surrogateescape")
        yield block


def chunks(stream: BinaryIO) -> Iterator[tuple[bytes, bytes, int]]:
    """Yield `head, text, cut` for each chunk `head + text[:cut]`, which the reader joins itself.

    Ctrl-Z ends the input, if nothing else follows.
    """
    rest = b""
    after_cr = ended = False
    for block in decoded(stream):
        text = block[1:] if after_cr and block[:1] == b"\n" else block
        after_cr = block.endswith(b"\r")
        if b"\r" in text:
            text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if not ended and b"\x1a" in text:
            last, _, text = text.partition(b"\x1a")
            yield rest + last, b" ", 1
            rest = b""
            ended = True
        if ended:
            if text.strip(b"\x1a \t\n"):
                raise InputError("a Ctrl-Z character (\\x1a) stands before the end; remove it")
            continue
        cut = text.rfind(b" ")
        for space in b"\n\t\v\f":
            cut = max(cut, text.rfind(space, cut + 1))
        if cut >= 0:
            yield rest, text, cut + 1
            rest = b""
        rest += text[cut + 1 :]
        if len(rest) > 256:  # only leading zeros can make so long a token valid
            sign = 1 if rest[0] in b"+-" else 0
            if rest.count(b"0", sign, sign + 128) < 128:
                break
            digits = rest[sign:]
            only_zeros = digits.count(b"0") == len(digits)
            rest = rest[:sign] + b"0" * 32 + (b"" if only_zeros else digits.lstrip(b"0"))
    yield rest, b" ", 1
