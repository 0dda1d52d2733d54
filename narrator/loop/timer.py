"""Time that can be held."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Timer:
    def __init__(self, now: Callable[[], float], seconds: float) -> None:
        self._now = now
        self._held_at: float | None = None
        self.end = now() + seconds

    @property
    def left(self) -> float:
        return max(0.0, self.end - (self._now() if self._held_at is None else self._held_at))

    @contextmanager
    def held(self) -> Iterator[None]:
        self._held_at = self._now()
        try:
            yield
        finally:
            self.end += self._now() - self._held_at
            self._held_at = None
