from datetime import datetime, timedelta, timezone
from itertools import count
from threading import Event

import pytest

from trainer.catalog.reference import load_reference
from trainer.practice.attempt import opening
from trainer.practice.learner import Learner
from trainer.practice.transfer.exporting import export_file
from trainer.practice.transfer.importing import import_file
from trainer.practice.workspace import stopwatch


def submit_briefly(attempt, text):
    """Stops at the verdict, as a learner does who types on."""
    cancel = Event()
    return attempt.submit(text, lambda _: cancel.set(), cancel)


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 1, 18, tzinfo=timezone(timedelta(hours=-5)))

    def __call__(self):
        self.now += timedelta(microseconds=1)
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)

    def work(self, attempt, minutes):
        """Lets time pass in a process that runs, where `advance` is one gap."""
        for _ in range(minutes * 60):
            self.advance(seconds=1)
            assert attempt.clock.seconds >= 0


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(stopwatch, "monotonic", lambda: round(clock.now.timestamp()))
    return clock


@pytest.fixture
def open_learner(home, clock, monkeypatch):
    """Another instance; with a name, on another machine, whose folders are then the ones in use."""
    opened = []

    def open_one(machine=None):
        if machine:
            (home / machine).mkdir(exist_ok=True)
            if not (home / machine / "cache").exists():
                (home / machine / "cache").symlink_to(home / "cache")
            monkeypatch.setenv("TRAINER_HOME", str(home / machine))
        opened.append(Learner.open(clock))
        return opened[-1]

    yield open_one
    for learner in opened:
        learner.close()


@pytest.fixture
def learner(open_learner):
    return open_learner()


@pytest.fixture
def subsets(learner):
    return learner.catalog.find("subsets")


@pytest.fixture
def right(subsets):
    return load_reference(subsets).approaches[0].source


@pytest.fixture
def no_copy(subsets):
    return next(m.source for m in load_reference(subsets).mistakes if m.pitfall == "no-copy")


@pytest.fixture
def give_up():
    def give_up(learner, name, text="# so far"):
        attempt = opening.start(learner, learner.catalog.find(name))
        attempt.give_up(text)
        return attempt

    return give_up


@pytest.fixture
def import_csv(tmp_path):
    numbers = count()

    def import_csv(learner, *rows, header="problem,date,result,minutes"):
        path = tmp_path / f"past{next(numbers)}.csv"
        path.write_text("\n".join([header, *rows]))
        return import_file(learner, path)

    return import_csv


@pytest.fixture
def send(open_learner, tmp_path):
    """Exports on one machine, and imports on another."""

    def export(machine):
        export_file(open_learner(machine), tmp_path / f"{machine}.jsonl", force=True)
        return tmp_path / f"{machine}.jsonl"

    def send(source, target):
        path = export(source)
        return import_file(open_learner(target), path)

    send.export = export
    return send
