"""Draws the outlook to the interview and its remedies, for Today and for Settings."""

from rich.text import Text

from trainer.practice.planning.outlook import Outlook, Remedy
from trainer.tui.render.text import plain
from trainer.tui.render.theme import GREEN, MUTED, YELLOW

NO_REMEDY = "That is for a list that will not fit before your interview, and has a remedy."


def outlook_line(outlook: Outlook) -> Text:
    return plain(outlook.text, YELLOW if outlook.remedies else MUTED)


def remedy_rows(outlook: Outlook) -> list[tuple[Remedy, Text]]:
    width = max((len(remedy.change) for remedy in outlook.remedies), default=0)
    return [(remedy, _row(remedy, width)) for remedy in outlook.remedies]


def _row(remedy: Remedy, width: int) -> Text:
    change = remedy.change[:1].upper() + remedy.change[1:]
    return Text.assemble(
        f"{change:<{width}}   ", (remedy.effect, GREEN if remedy.forecast.fits else "")
    )
