"""Reads a sheet, a list or the learner's ticks as past practice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trainer.catalog.problem import Problem
from trainer.practice.learner import Learner
from trainer.practice.log.events import UNMATCHED
from trainer.practice.transfer.questions import Answers, Doubts
from trainer.practice.transfer.reading import Reading
from trainer.practice.transfer.sheet.entries import read_entries
from trainer.practice.transfer.sheet.matching import Named
from trainer.practice.transfer.sheet.records import to_reading
from trainer.practice.transfer.sheet.rows import Entry, PastAttempt
from trainer.practice.transfer.sheet.table import Table
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade


def read_sheet(learner: Learner, name: str, tables: Sequence[Table], answers: Answers) -> Reading:
    """Reads the practice in a file's tables, and changes nothing. Raises Unsettled."""
    doubts, latest = Doubts(answers), max(learner.now().date(), learner.today)
    entries, remarks = read_entries(tables, learner.catalog, latest, doubts)
    doubts.settle()  # a row that could not be read would look as if it had left the sheet
    with learner.log.read() as log:
        reading = to_reading(log, name, entries, doubts)
    doubts.settle()
    return replace(reading, remarks=remarks)


def read_problems(
    learner: Learner, tables: Sequence[Table], answers: Answers
) -> tuple[list[Named], Reading]:
    """Gives every problem that the tables name, and what they say of the link-only ones."""
    doubts = Doubts(answers)
    entries, remarks = read_entries(tables, learner.catalog, learner.today, doubts, as_list=True)
    doubts.settle()
    with learner.log.read() as log:
        reading = to_reading(log, "", entries, doubts)
    named = {entry.problem.slug: entry.problem for table in entries for entry in table}
    return list(named.values()), Reading(reading.records, remarks=remarks)


def read_ticks(learner: Learner, name: str, problems: Iterable[Problem]) -> Reading:
    """Makes each problem done on an unknown day. A tick adds nothing to one with a grade."""
    done = [PastAttempt(UNKNOWN_DAY, Grade.GOOD)]
    with learner.log.read() as log:
        entries = [
            Entry("", Named(p.slug, UNMATCHED + p.slug if p.link else p.slug), done)
            for p in problems
            if not log.history(p.slug).grades
        ]
        return Reading(to_reading(log, name, [entries], Doubts({})).records)
