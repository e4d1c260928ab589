"""Makes calls that may have to wait, on a thread, so that the screen never waits for long."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from textual.app import App

T = TypeVar("T")


class _QueuedCall(NamedTuple):
    outcome: Future[Any]
    then: Callable[[Future[Any]], object]
    began: float


class CallQueue:
    """Runs calls one after another, and hands their outcomes to the app in the same order.

    A call that ends within `patience` seconds is over when `make` returns, so that the next key
    meets its result. A slower one ends later, and nothing waits for those that queue behind it.
    """

    def __init__(self, app: App[None], patience: float) -> None:
        self._app, self.patience = app, patience
        self._thread = ThreadPoolExecutor(1)
        self._calls: deque[_QueuedCall] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._calls)

    @property
    def late(self) -> bool:
        return self.busy and self._time_left() <= 0

    def make(
        self,
        task: Callable[[], T],
        then: Callable[[Future[T]], object] = lambda outcome: None,
        *,
        waiting: bool = True,
    ) -> Future[T]:
        outcome = self._thread.submit(task)
        self._calls.append(_QueuedCall(outcome, then, monotonic()))
        if waiting and wait([outcome], self._time_left()).done:
            self._hand_over()
        else:
            outcome.add_done_callback(lambda _: self._app.call_later(self._hand_over))
        return outcome

    def finish(self) -> None:
        """Gives the calls that are left a last moment, once the app has ended."""
        wait([call.outcome for call in self._calls], self.patience)
        self._hand_over()

    def _time_left(self) -> float:
        now = monotonic()
        began = next((call.began for call in self._calls if not call.outcome.done()), now)
        return max(0.0, began + self.patience - now)

    def _hand_over(self) -> None:
        while self._calls and self._calls[0].outcome.done():
            call = self._calls.popleft()
            call.then(call.outcome)
