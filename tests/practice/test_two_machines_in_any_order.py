"""Two machines practise, edit, export, import, undo and get wrong clocks, in any order."""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.practice.conftest import submit_briefly
from trainer.catalog.reference import load_reference
from trainer.errors import InputError
from trainer.practice.attempt import opening
from trainer.practice.learner import Learner
from trainer.practice.planning import browse, changes, today
from trainer.practice.transfer.exporting import export, export_file
from trainer.practice.transfer.importing import import_file
from trainer.practice.transfer.questions import Option
from trainer.practice.transfer.undoing import undo_import

HOMES = st.sampled_from("ab")
PROBLEMS = st.sampled_from(["subsets", "subsets", "two-sum"])
DAYS_OFF = st.sampled_from([0, 0, 1500, 30, -30, -20_000])


def ids(lines):
    return {json.loads(line)["id"] for line in lines}


class TwoHomes(RuleBasedStateMachine):
    def __init__(self, folder, cache):
        super().__init__()
        self.folder, self.time = folder, datetime(2027, 3, 1, 12, tzinfo=UTC)
        self.days_off, self.learners = dict.fromkeys("ab", 0), {}
        self.typed, self.events, self.shared = [], set(), set()
        for name in "ab":
            (folder / name).mkdir(parents=True)
            (folder / name / "cache").symlink_to(cache)
            os.environ["TRAINER_HOME"] = str(folder / name)
            self.learners[name] = Learner.open(lambda name=name: self.clock(name))

    def clock(self, name):
        self.time += timedelta(seconds=1)
        return self.time + timedelta(self.days_off[name])

    def at(self, name):
        os.environ["TRAINER_HOME"] = str(self.folder / name)
        return self.learners[name]

    def start(self, name, slug):
        learner = self.at(name)
        return opening.start(learner, learner.catalog.find(slug))

    def line(self):
        self.typed.append(f"typed <{len(self.typed)}>")
        return f"# {self.typed[-1]}\n"

    @rule(name=HOMES, slug=PROBLEMS)
    def open_only(self, name, slug):
        self.start(name, slug)

    @rule(name=HOMES, slug=PROBLEMS, own_editor=st.booleans())
    def edit(self, name, slug, own_editor):
        attempt = self.start(name, slug)
        (attempt.workspace.path.write_text if own_editor else attempt.workspace.save)(
            attempt.workspace.text + self.line()
        )

    @rule(name=HOMES, slug=PROBLEMS, how=st.sampled_from(["pass", "fail", "give up", "discard"]))
    def practise(self, name, slug, how):
        attempt = self.start(name, slug)
        if how == "pass":
            attempt.submit(
                attempt.workspace.text + load_reference(attempt.problem).approaches[0].source
            )
        else:
            ways = {
                "fail": partial(submit_briefly, attempt),
                "give up": attempt.give_up,
                "discard": attempt.discard,
            }
            ways[how](attempt.workspace.text)

    @rule(name=HOMES)
    def write_a_note(self, name):
        path = self.folder / name / "work" / "subsets" / "notes.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(self.line())

    @rule(name=HOMES, slug=PROBLEMS)
    def postpone(self, name, slug):
        learner = self.at(name)
        changes.postpone(learner, learner.catalog.find(slug))

    @rule(name=HOMES, slug=PROBLEMS, day=st.integers(1, 3))
    def import_a_sheet(self, name, slug, day):
        (self.folder / "past.csv").write_text(f"problem,date\n{slug},2024-02-0{day}")
        import_file(self.at(name), self.folder / "past.csv", {(Option.CHANGED, ""): "practice"})

    @rule(name=HOMES)
    def export_to_a_shared_file(self, name):
        with suppress(InputError):
            export_file(self.at(name), self.folder / "shared.jsonl")
        held = ids((self.folder / "shared.jsonl").read_text().splitlines())
        assert held >= self.shared
        self.shared = held

    @rule(name=HOMES)
    def import_the_shared_file(self, name):
        if self.shared:
            import_file(self.at(name), self.folder / "shared.jsonl")

    @rule(name=HOMES)
    def send(self, name):
        export_file(self.at(name), self.folder / f"{name}.jsonl", force=True)
        import_file(self.at("ab".replace(name, "")), self.folder / f"{name}.jsonl")

    @rule(name=HOMES)
    def undo_an_import(self, name):
        with suppress(InputError):
            undo_import(self.at(name))

    @rule(name=HOMES)
    def undo_an_action(self, name):
        changes.undo(self.at(name))

    @rule(name=HOMES, days=DAYS_OFF)
    def set_the_clock(self, name, days):
        self.days_off[name] = days
        today.plan(self.at(name))

    @rule(days=st.sampled_from([1, 9, 40]))
    def wait(self, days):
        self.time += timedelta(days)

    @invariant()
    def note_every_event(self):
        for learner in self.learners.values():
            with learner.log.read() as log:
                self.events |= log.queries.ids()

    def teardown(self):
        try:
            self.days_off = dict.fromkeys("ab", 0)
            for name in "ababa":
                self.send(name)
            ends = [self.end_state(name) for name in "ab"]
            assert ends[0] == ends[1]
        finally:
            for learner in self.learners.values():
                learner.log.database.close()

    def end_state(self, name):
        learner = self.at(name)
        rows, lines = browse.rows(learner), list(export(learner).lines)
        assert ids(lines) >= self.events
        assert [typed for typed in self.typed if typed not in "".join(lines)] == []
        assert all(row.due < learner.today + timedelta(200) for row in rows if row.due)
        drafts = [opening.start(learner, p).workspace.text for p in opening.open_problems(learner)]
        notes = [path.read_text() for path in (self.folder / name).glob("work/subsets/notes.md")]
        return rows, drafts, notes, ids(lines)


def test_two_machines_lose_nothing_and_end_with_the_same_schedule(home, tmp_path):
    numbers = count()
    run_state_machine_as_test(
        lambda: TwoHomes(tmp_path / str(next(numbers)), home / "cache"),
        settings=settings(
            max_examples=60,
            stateful_step_count=25,
            phases=[Phase.generate],  # shrinking would take minutes
            suppress_health_check=list(HealthCheck),
        ),
    )
