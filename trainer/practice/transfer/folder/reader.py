"""Reads a folder of solutions into the events to import, and says what it passed over."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from pathlib import Path, PurePosixPath

from trainer.catalog.links import Link
from trainer.errors import InputError
from trainer.practice.learner import Learner
from trainer.practice.log.events import Event
from trainer.practice.transfer.folder import bursts
from trainer.practice.transfer.folder.git import Unreadable
from trainer.practice.transfer.folder.layouts import Layout, Miss, Solved
from trainer.practice.transfer.folder.recording import Recording
from trainer.practice.transfer.folder.versions import MOST_AT_ONCE, Versions
from trainer.practice.transfer.folder.walking import Found, walk
from trainer.practice.transfer.reading import Advance, Reading
from trainer.schedule.days import UNKNOWN_DAY
from trainer.text import plural, printable

_NAMED = 5
_BLANK = " \t\n\u200b"
"""LeetHub writes a zero-width space for no notes."""
_NOTHING = (
    "it holds no solutions that are named after a problem, as `0015-3sum/0015-3sum.py`, `15.py`, "
    "`two_sum.py` and `two-integer-sum/submission-0.py` are."
)

Solutions = Mapping[PurePosixPath, Solved]


def read_folder(learner: Learner, path: Path, advance: Advance = lambda share: None) -> Reading:
    """Reads a folder or a clone, and changes nothing. Raises InputError or OSError."""
    root = path.resolve()
    found = walk(root)
    layout = Layout(learner.catalog, root, found)
    solutions = _identify(found, layout)
    if not solutions:
        raise InputError(" ".join([_NOTHING, *_passed_over(found)]))
    advance(0.2)
    versions = Versions(root, found, layout, learner.today)
    undated = _add_histories(versions, found, solutions)
    versions.add_uncommitted(solutions)
    advance(0.4)
    by_slug: dict[str, dict[PurePosixPath, Solved]] = defaultdict(dict)
    for file, solved in solutions.items():
        by_slug[solved.slug][file] = solved
    events: list[Event] = []
    replaced: list[Event] = []
    without_date = 0
    with learner.log.read() as log:
        for slug, files in by_slug.items():
            attempts = bursts.attempts(versions.by_slug[slug], {found.code[f] for f in files})
            without_date += max(attempts) == UNKNOWN_DAY
            recording = Recording(min(each.subject for each in files.values()), log.events(slug))
            recording.add_attempts(attempts)
            _add_pages(recording, found, files)
            events += recording.events
            replaced += recording.replaced
            advance(0.4 / len(by_slug))
    remarks = [f"Read {plural(len(solutions), 'solution')} of {plural(len(by_slug), 'problem')}."]
    if without_date:
        why = "; ".join(undated) or (
            "a bulk sync, a shallow clone's first commit, a commit of more than "
            f"{MOST_AT_ONCE} problems and a file that is not committed give none"
        )
        remarks.append(f"The date is unknown for {plural(without_date, 'problem')}: {why}.")
    return Reading(
        [event.to_record() for event in sorted(events, key=lambda event: (event.at, event.id))],
        [event.to_record() for event in replaced],
        [printable(remark) for remark in (*remarks, *_passed_over(found))],
    )


def _identify(found: Found, layout: Layout) -> Solutions:
    solutions = {}
    for path, code in found.code.items():
        if isinstance(solved := layout.identify(path, code), Miss):
            found.passed_over[solved.value].append(path)
        else:
            solutions[path] = solved
    return solutions


def _add_histories(versions: Versions, found: Found, solutions: Solutions) -> list[str]:
    """Reads each clone that holds solutions, and says why any gave no dates."""
    clones: dict[Path | None, dict[PurePosixPath, Solved]] = defaultdict(dict)
    for path, solved in solutions.items():
        clones[found.clones[path]][path] = solved
    faults = []
    for top, files in clones.items():
        try:
            if top:
                versions.add_history(top, files)
            else:
                faults.append("dates come from commits, so import a git clone if there is one")
        except Unreadable as error:
            faults.append(f"the history of {top} cannot be read, as {error}")
    return faults


def _add_pages(recording: Recording, found: Found, files: Solutions) -> None:
    if links := [solved.link for solved in files.values() if solved.link]:
        recording.add_link(reduce(Link.updated, links))
    for folder in sorted({solved.folder for solved in files.values() if solved.folder}):
        if note := found.notes.get(folder, "").strip(_BLANK):
            recording.add_note(folder.name, note)


def _passed_over(found: Found) -> Iterator[str]:
    for reason, paths in found.passed_over.items():
        # These may well be solutions, which the learner can bring in by renaming them.
        shown = sorted(paths)[: 10 * _NAMED if reason == Miss.DOUBT.value else _NAMED]
        more = f" and {len(paths) - len(shown):,} more" if len(paths) > len(shown) else ""
        listed = printable(", ".join(map(str, shown)))
        yield f"Passed over {plural(len(paths), 'file')} ({reason}): {listed}{more}."
