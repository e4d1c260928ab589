"""Gives a problem's reference, and an outline of it, in the learner's language."""

from dataclasses import replace

from trainer.catalog.reference import Approach, Reference
from trainer.grammar.languages import SYNTAXES
from trainer.judge.languages.registry import language
from trainer.judge.source import EXTENSIONS


def best_approach(reference: Reference, name: str) -> Approach:
    """Gives the one to imitate. It stays in Python where the problem has no translation."""
    extension, first = language(name).reference_extension, reference.approaches[0]
    text = name != "python" and reference.translation(extension)
    return replace(first, source=text, language=EXTENSIONS[extension]) if text else first


def outline(reference: Reference, name: str) -> str:
    """Gives the steps in words, and then their shape in a language that needs more to be said."""
    steps, approach = reference.hints.outline, best_approach(reference, name)
    if not steps or approach.language not in SYNTAXES:
        return steps
    from trainer.grammar import outline  # Python's attempts need no grammar

    shape = outline.outline(approach.source, approach.language)
    return f"{steps}\n\nIn {language(approach.language).title}:\n{shape}"
