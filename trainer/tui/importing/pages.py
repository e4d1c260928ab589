"""Draws what an import did, or could not read."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.practice.transfer.importing import ImportedList, ImportResult
from trainer.practice.transfer.questions import UnreadableRow
from trainer.text import plural
from trainer.tui.render.text import heading, labelled, lines, muted, offer, plain, sentence, stack
from trainer.tui.render.theme import GREEN, YELLOW

_NAMED = 200


def imported(result: ImportResult) -> RenderableType:
    counts = ((result.attempts, "attempt"), (result.notes, "note"))
    what = " and ".join(plural(number, noun) for number, noun in counts if number)
    if result.added:
        headline = Text(f"✓ Imported {what or plural(result.added, 'event')}", f"bold {GREEN}")
    elif result.known:
        headline = Text("Nothing new: it is all here already", "bold")
    else:
        headline = Text("It records no practice" if result.messages else "It is empty", "bold")
    replaced = f"It replaced {plural(result.replaced, 'attempt')} of an earlier import."
    audit = lines(
        offer("enter", "") + Text("Audit your solutions now", "bold"),
        muted("It judges the latest of each problem. About one in 30 turns out to fail."),
    )
    return stack(
        lines(headline, plain(replaced) if result.replaced else None),
        audit if result.code else None,
        _remarks(result.messages),
        _link_only(list(result.missing)),
    )


def listed(made: ImportedList) -> RenderableType:
    known = f"{made.known:,} more were on it already. " if made.known else ""
    return stack(
        lines(
            plain(f"✓ Put {plural(made.added, 'problem')} on {made.path.stem}", f"bold {GREEN}"),
            muted(f"{known}No practice was recorded."),
        ),
        offer("t", "Make it your target list"),
        _remarks(made.messages),
        _link_only(made.link_only),
    )


def unreadable(rows: Sequence[UnreadableRow]) -> RenderableType:
    count = plural(len(rows), "row")
    return stack(
        Text(f"{count} cannot be read, so nothing is imported yet", f"bold {YELLOW}"),
        lines(
            offer("s", f"Pass over {count}, and import the rest"),
            offer("r", "Read the file again, once you have corrected it"),
        ),
        lines(*(Text.assemble(muted(f"{row.place}  "), plain(row.cause)) for row in rows)),
    )


def _remarks(messages: Iterable[str]) -> RenderableType | None:
    rows = [("·", sentence(message)) for message in messages]
    return lines(heading("How it was read"), labelled(rows, gap=1)) if rows else None


def _link_only(names: Sequence[str]) -> RenderableType | None:
    if not names:
        return None
    more = f", and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return lines(
        heading(plural(len(names), "link-only problem")),
        muted("Not in the catalogue: you solve these in the browser, and grade yourself."),
        plain(", ".join(names[:_NAMED]) + more),
    )
