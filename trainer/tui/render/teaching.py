"""Draws the page of a topic, a pattern or a pitfall, for Learn, a lesson and Review."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog.teaching import Pattern, Pitfall, Topic, topics
from trainer.tui.render.prose import CodeListing, Prose
from trainer.tui.render.text import heading, indented, lines, muted, sentence, stack
from trainer.tui.render.theme import GREEN, RED


def topic_page(topic: Topic) -> RenderableType:
    first = ", ".join(topics()[name].title for name in topic.prerequisites)
    signals = "\n".join(f"- {signal}" for signal in topic.signals)
    return stack(
        muted(f"Builds on {first}.") if first else None,
        Prose(topic.guide) if topic.guide else None,
        Prose(f"## What points to it\n\n{signals}") if signals else None,
        lines(heading("Template"), CodeListing(topic.template)) if topic.template else None,
    )


def patterns_in_brief(patterns: Sequence[Pattern]) -> RenderableType | None:
    briefs = (lines(sentence(p.title, "bold"), indented(sentence(p.recognise))) for p in patterns)
    return stack(heading("Its patterns"), *briefs) if patterns else None


def pitfall_page(pitfall: Pitfall) -> RenderableType:
    return stack(
        lines(heading("Symptom"), sentence(pitfall.symptom)),
        lines(heading("Why"), Prose(pitfall.why)),
        lines(heading("Cure"), sentence(pitfall.cure)),
        lines(Text("✗ Wrong", f"bold {RED}"), CodeListing(pitfall.wrong, pitfall.language)),
        lines(Text("✓ Right", f"bold {GREEN}"), CodeListing(pitfall.right, pitfall.language)),
    )


def pattern_page(pattern: Pattern) -> RenderableType:
    return stack(
        lines(heading("How to recognise it"), sentence(pattern.recognise)),
        lines(heading("Idea"), Prose(pattern.idea)),
        lines(heading("Template"), CodeListing(pattern.template)),
    )
