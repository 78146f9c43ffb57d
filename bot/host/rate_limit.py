"""How often something may happen: a burst at first, and then a steady rate."""

import time
from collections.abc import Callable, Hashable

MOST_REMEMBERED = 10_000


class Allowance:
    """Each key has an allowance of its own."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst = burst
        self._interval = 1 / per_second
        self._clock = clock
        self._whole_again: dict[Hashable, float] = {}

    def wait(self, key: Hashable = None) -> float:
        """The seconds until one more is allowed."""
        now = self._clock()
        return max(0, self._whole_again.get(key, now) - now - (self._burst - 1) * self._interval)

    def spend(self, key: Hashable = None, count: int = 1) -> None:
        now = self._clock()
        if key not in self._whole_again and len(self._whole_again) >= MOST_REMEMBERED:
            self._whole_again = {other: moment for other, moment in self._whole_again.items() if moment > now}

        self._whole_again[key] = max(now, self._whole_again.get(key, now)) + count * self._interval
