"""Moves through a trace by line, by loop iteration or by call."""

from collections.abc import Iterable
from enum import Enum, auto

from trainer.observe.call_tree import CallResult
from trainer.observe.steps import Step, ends_of_iterations
from trainer.observe.trace import Trace


class Stride(Enum):
    """Names the kinds of step that a learner can go to next."""

    LINE = auto()
    ITERATION = auto()
    OUTER_ITERATION = auto()
    CALL = auto()
    ANSWER = auto()
    LEFT_CHANGED = auto()


class Playback:
    """A Playback is at one step, and remembers where it came forward from."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.place, self.since = trace, 0, -1
        ends, calls = list(ends_of_iterations(trace.code, trace.steps)), trace.calls
        stops: dict[Stride, Iterable[int]] = {
            Stride.LINE: range(len(trace.steps)),
            Stride.ITERATION: (end.step.number for end in ends if not end.only_ends_a_loop),
            Stride.OUTER_ITERATION: (end.step.number for end in ends if end.is_outermost),
            Stride.CALL: (step.number for step in trace.steps[1:] if step.kind == "call"),
            Stride.ANSWER: (c.first_step for c in calls if c.result is CallResult.ANSWER),
            Stride.LEFT_CHANGED: (call.last_step for call in calls if call.left_changed),
        }
        self.stops = {stride: sorted(places) for stride, places in stops.items()}

    @property
    def step(self) -> Step:
        return self.trace.steps[self.place]

    @property
    def is_at_the_end(self) -> bool:
        return self.place == len(self.trace.steps) - 1

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.trace.steps) - 1))
        self.since = self.place - 1

    def move(self, stride: Stride, direction: int) -> None:
        """Past the last stop it goes to the end of the run, but answers and marks go round."""
        here, stops = self.place, self.stops[stride]
        ahead = (stop for stop in stops[::direction] if (stop - here) * direction > 0)
        goes_round = stride in (Stride.ANSWER, Stride.LEFT_CHANGED) and stops
        self.go_to(next(ahead, stops[0] if goes_round else direction * len(self.trace.steps)))
        if stride in (Stride.ITERATION, Stride.OUTER_ITERATION):  # show all that it changed
            self.since = max((stop for stop in stops if stop < self.place), default=self.since)
