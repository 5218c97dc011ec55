"""The full grammar of the command line, and its help."""

from __future__ import annotations

import argparse
from typing import Any, NoReturn

from .. import COMPILED, __version__
from ._arguments import PROBLEMS, Request
from ._files import Failure, write_output

FORMATS = """\
Every input is a line "N Q", then N integers, then Q operations, one a line.
Each query prints one line.

fireworks   The integers are a multiset of colours.
  1 d       insert the colour d
  2 a       add a to every colour now held
  3 k       print the sum of each colour's distance to the nearest multiple of k

heights     The integers are heights, at positions 1 to N. Ranges include both ends.
  1 l r     print max(0, the largest height in l..r - the height at position 1)
  2 a b     swap the heights at a and b
  3 l r t   add t at l, 2t at l+1, and so on up to r

cafe        The integers are a stack of amounts, oldest first.
  1 G       push G
  2 K       pop the K newest amounts; at least one must remain
  3 X       print SIM if X divides every amount held, else NAO

Exit status: 0 done, 1 bad input, 2 bad usage.
"""


class Parser(argparse.ArgumentParser):
    """A parser whose errors are one line, and whose output fails as the command's does."""

    def error(self, message: str) -> NoReturn:
        raise Failure(f"{message} (see '{self.prog} --help')", status=2)

    def _print_message(self, message: str, file: Any = None) -> None:
        write_output("-", [message.encode()])


def parse_in_full(argv: list[str]) -> Request:
    """Return the request."""
    request = Request()
    style: dict[str, Any] = {
        "formatter_class": argparse.RawDescriptionHelpFormatter,
        "allow_abbrev": False,
    }
    parser = Parser(
        prog="rangekit",
        description="Solve three contest problems, or bundle a script for an online judge.",
        epilog=FORMATS,
        **style,
    )
    form = "compiled" if COMPILED else "interpreted"
    parser.add_argument("--version", action="version", version=f"rangekit {__version__} ({form})")
    commands = parser.add_subparsers(dest="command", required=True, metavar="{solve,bundle}")

    about = "answer a problem's input"
    solve = commands.add_parser("solve", help=about, description=about, epilog=FORMATS, **style)
    solve.add_argument("problem", choices=PROBLEMS)
    solve.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="the input (default: standard input)"
    )
    solve.add_argument("--strict", action="store_true", help="also enforce the statement's limits")

    about = "make one file for an online judge"
    bundle = commands.add_parser("bundle", help=about, description=about, **style)
    source = bundle.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", metavar="SCRIPT", help="a script that uses rangekit")
    source.add_argument("--problem", choices=PROBLEMS, help="write a ready submission instead")

    for command in (solve, bundle):
        command.add_argument(
            "-o", dest="out", default="-", metavar="OUT", help="write here, not to standard output"
        )
    if argv[:1] == ["solve"]:  # only this method lets FILE follow an option
        return solve.parse_intermixed_args(argv[1:], request)
    return parser.parse_args(argv, request)
