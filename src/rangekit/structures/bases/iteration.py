"""Iterating over a container, a page of values for each time that it is locked."""

from __future__ import annotations

from ...core.flags import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from .container import Container


class PageIterator:
    """Yields `page[at:]`, then the places `start..stop` of one `part` of a container."""

    __slots__ = ("at", "backward", "container", "page", "part", "start", "stop", "version")

    def begin(self, container: Container, start: int, stop: int, backward: bool) -> PageIterator:
        """Start, on a container that is locked."""
        self.container = container
        self.version = container._version_
        self.start = start
        self.stop = max(start, stop)
        self.backward = backward
        self.page: list[Any] = []
        self.at = self.part = 0
        return self

    def read_more(self) -> None:
        """Read twice as many values as last time, or a few again after a change."""
        container = self.container
        unread = len(self.page) - self.at
        first = self.start if self.backward else self.start - unread
        last = self.stop + unread if self.backward else self.stop
        count = min(16 if unread else 2 * len(self.page) + 16, 1024, last - first)
        start = last - count if self.backward else first
        with container._lock_():
            if container._version_ != self.version and container._invalidates_(self.version):
                raise RuntimeError(f"{type(container).__name__} changed during iteration")
            self.version = container._version_
            page = container._part_(self.part, start, start + count)
        if self.backward:
            page.reverse()
            self.stop = start
        else:
            self.start = start + count
        self.page = page
        self.at = 0

    def __iter__(self) -> PageIterator:
        return self

    def __next__(self) -> Any:
        if self.container is None:
            raise StopIteration
        if self.at >= len(self.page) or self.container._version_ != self.version:
            self.read_more()
            if not self.page:
                self.container = None  # type: ignore[assignment]
                raise StopIteration
        self.at += 1
        return self.page[self.at - 1]
