"""Active time."""

from time import monotonic


class Stopwatch:
    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        since = self._since
        return self._banked + (0.0 if since is None else monotonic() - since)

    def resume(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def pause(self) -> None:
        self._banked, self._since = self.seconds, None
