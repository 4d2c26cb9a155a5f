"""An iterator that is only a position, so that threads may share it and processes may copy it."""

from __future__ import annotations

import os
import threading
from abc import abstractmethod
from collections import deque
from collections.abc import Iterator
from typing import TypeVar

Item = TypeVar("Item")


class Stream(Iterator[Item]):
    """Hands out each item once, from batches that a subclass fetches by position."""

    def __init__(self, position: int) -> None:
        self._ready: deque[Item] = deque()
        self._fetched = position
        # A forked child must not wait for a thread of its parent, so each process has its own.
        self._locks: dict[int, threading.RLock] = {}

    @abstractmethod
    def _fetch(self, position: int) -> list[Item]:
        """Some items from that position on, or none at the end."""

    @property
    def _position(self) -> int:
        return self._fetched - len(self._ready)

    def _lock(self) -> threading.RLock:
        return self._locks.setdefault(os.getpid(), threading.RLock())

    def __next__(self) -> Item:
        while True:
            try:
                return self._ready.popleft()
            except IndexError:
                pass
            with self._lock():
                if not self._ready:
                    batch = self._fetch(self._fetched)
                    if not batch:
                        raise StopIteration
                    self._fetched += len(batch)
                    self._ready += batch
