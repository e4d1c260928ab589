"""Draws the page of a pitfall or a pattern, for Learn and for Review."""

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog.teaching import Pattern, Pitfall
from trainer.tui.render.prose import CodeListing, Prose
from trainer.tui.render.text import heading, lines, sentence, stack
from trainer.tui.render.theme import GREEN, RED


def pitfall_page(pitfall: Pitfall) -> RenderableType:
    return stack(
        lines(heading("Symptom"), sentence(pitfall.symptom)),
        lines(heading("Why"), Prose(pitfall.why)),
        lines(heading("Cure"), sentence(pitfall.cure)),
        lines(Text("✗ Wrong", f"bold {RED}"), CodeListing(pitfall.wrong)),
        lines(Text("✓ Right", f"bold {GREEN}"), CodeListing(pitfall.right)),
    )


def pattern_page(pattern: Pattern) -> RenderableType:
    return stack(
        lines(heading("How to recognise it"), sentence(pattern.recognise)),
        lines(heading("Idea"), Prose(pattern.idea)),
        lines(heading("Template"), CodeListing(pattern.template)),
    )
