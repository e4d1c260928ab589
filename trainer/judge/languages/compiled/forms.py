"""This module finds which form of a problem's signature a compiled solution is written for."""

import re

from trainer.catalog.signature import Method, Signature, SignatureKind
from trainer.judge.languages.compiled.source_text import SourceText

_INTEGER = re.compile(r"\b(int|Int|IntArray|Integer|i32|long|Long)\b")
_ALIASES = (
    r"\b(?:using|typealias|type)\s+(?P<name>\w+)\s*=(?P<meaning>[^;\n]*)",
    r"\btypedef\b(?P<meaning>[^;{}]*)\b(?P<name>\w+)\s*;",
)


def find_form(signature: Signature, code: SourceText) -> Signature:
    """Returns the form that fits best, so that an error is about the one that the learner meant."""
    forms = signature.forms
    return max(forms, key=lambda form: _fit(form, code)) if len(forms) > 1 else forms[0]


def _fit(form: Signature, code: SourceText) -> tuple[int, int, int]:
    """Counts the methods that are there, then places the class, then counts agreeing types.

    Of two classes that fit, the later counts: it was pasted below the starter.
    """
    blocks = _blocks(form.class_name, code)
    text = "".join(code.bare[start : code.blocks[start] or None] for start in blocks)
    if not blocks and form.kind is not SignatureKind.DESIGN:
        text = code.outline
    found = [(method, heads) for method in form.methods if (heads := _heads(method, text))]
    agreeing = sum(
        any(p.type.element.name == "Interval" for p in method.arguments)
        == _take_objects(method, heads, code)
        for method, heads in found
    )
    return len(found), max(blocks, default=-1), agreeing


def _blocks(name: str, code: SourceText) -> list[int]:
    """Gives the place of the opening brace of a class, and of each `impl` of it."""
    header = rf"\b(class|struct|object|impl)\s+{name}\b((?!\b(class|fun|object)\b)[^{{}};])*\{{"
    return [found.end() - 1 for found in re.finditer(header, code.outline)]


def _heads(method: Method, text: str) -> list[str]:
    """Gives what stands in brackets after each mention of the method, in snake_case too."""
    return re.findall(rf"(?i)\b{'_?'.join(method.name)}\s*\(([^()]*)", text)


def _take_objects(method: Method, heads: list[str], code: SourceText) -> bool:
    """Tells whether the method takes `Interval` objects, and no overload of it takes pairs."""
    aliases = {m["name"]: m["meaning"] for form in _ALIASES for m in re.finditer(form, code.bare)}
    declared = [
        re.sub(r"\w+", lambda word: aliases.get(word[0], word[0]), parameter)
        for head in heads
        if head.count(",") < len(method.arguments)
        for parameter, ours in zip(head.split(","), method.arguments)
        if ours.type.item
    ]
    named = any(re.search(r"\bInterval\b", text) for text in declared)
    return named and not any(map(_INTEGER.search, declared))
