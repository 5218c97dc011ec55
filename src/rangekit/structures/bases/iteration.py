"""Iterating over a container, a page of values for each time that it is locked."""

from __future__ import annotations

from ...core.flags import COMPILED, TYPE_CHECKING

if not COMPILED:
    from .constants import LONGEST_PAGE
if TYPE_CHECKING:
    from typing import Any

    from .container import Container


class PageIterator:
    """Yields `page[at:length]`, then the places `start..stop` of one `part` of a container."""

    def begin(self, container: Container, start: int, stop: int, backward: bool) -> PageIterator:
        """Start, on a container that is locked."""
        self.container = container
        self.version = container._version_
        self.start = start
        self.stop = max(start, stop)
        self.backward = backward
        self.page: list[Any] = []
        self.at = self.length = self.part = 0
        return self

    def read_more(self) -> None:
        """Read twice as many values as last time, or a few again after a change."""
        container = self.container
        unread = self.length - self.at
        first = self.start if self.backward else self.start - unread
        last = self.stop + unread if self.backward else self.stop
        count = min(16 if unread else 2 * self.length + 16, LONGEST_PAGE, last - first)
        start = last - count if self.backward else first
        with container._lock_():
            if container._version_ != self.version and container._invalidates_(self.version):
                raise RuntimeError(f"{type(container).__name__} changed during iteration")
            self.version = container._version_
            page = container._part_(self.part, start, start + count)
        self.turn_page(page, start, count)

    def turn_page(self, page: list[Any], start: int, count: int) -> None:
        """Go on with the values of some places, which are given from left to right."""
        if self.backward:
            page.reverse()
            self.stop = start
        else:
            self.start = start + count
        previous = self.page  # held, since freeing a value may run code that uses this iterator
        self.page = page
        self.length = len(page)
        self.at = 0
        del previous

    def finish(self) -> None:
        """Let go of the container."""
        self.container = None  # type: ignore[assignment]

    def __iter__(self) -> PageIterator:
        return self

    def __next__(self) -> Any:
        if self.container is None:
            raise StopIteration
        if self.at >= self.length or self.container._version_ != self.version:
            self.read_more()
            if self.at >= self.length:
                self.finish()
                raise StopIteration
        self.at += 1
        return self.page[self.at - 1]
