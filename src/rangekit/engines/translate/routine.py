"""A translated function, as its callers see it. They need not import the translator."""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING


class Routine:
    """What `tracing` makes of a function, for arguments of fixed layouts."""

    if TYPE_CHECKING:
        commutes: bool  # whether the function is proved to, on such arguments

    def run(
        self,
        out: list[int],
        at: int,
        first: list[int],
        i: int,
        second: list[int],
        j: int,
        length: int,
    ) -> bool:
        """Write the result for `first[i:]`, `second[j:]` and perhaps `length`; or decline."""
        return False

    def is_current(self) -> bool:
        """Say whether all that the function reads besides its arguments is as it was."""
        return False
