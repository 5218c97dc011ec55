"""A translated function, as its callers see it. They need not import the translator."""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from .layout import Layout


class Untranslatable(ValueError):
    """Why a function cannot run natively. Any other error during translation is not ours."""


class Routine:
    """What `tracing` makes of a function, for arguments in the layouts `first` and `second`."""

    if TYPE_CHECKING:
        first: Layout
        second: Layout
        shared: bool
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

    def learn(self, first: Layout, second: Layout, first_tag: int, second_tag: int) -> bool:
        """After a case that was not run: say whether it is worth trying again.

        Each tag is the first word of an argument, which only means something in a union.
        """
        return False

    def is_current(self) -> bool:
        """Say whether all that the function reads besides its arguments is as it was."""
        return False

    def own_for(self, first: Layout, second: Layout) -> Routine:
        """Return a routine that may `learn` some layouts: this one, unless others rely on it."""
        return self
