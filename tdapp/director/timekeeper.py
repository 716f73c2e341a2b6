"""The time of day as the tournament sees it: it counts sleep, and takes no notice of a changed system time."""

import sys
import time
from collections.abc import Callable


def steady() -> float:
    """Seconds on a clock that nobody can set. `time.monotonic` stops during sleep, except on Windows."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class Timekeeper:
    def __init__(self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = steady) -> None:
        self._wall = wall
        self._steady = steady
        self._offset = wall() - steady()

    def now(self) -> float:
        return self._steady() + self._offset

    def drift(self) -> float:
        """How far the system time has been moved from ours."""
        return self._wall() - self.now()

    def shift(self, seconds: float) -> None:
        self._offset += seconds
