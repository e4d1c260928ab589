"""Makes one edit in all twin places, since a slip is often copied or mirrored."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, product

from trainer.syntax.edits import Edit
from trainer.syntax.parsed_code import ParsedCode

_WORD = re.compile(r"(?<![.\w])(?!(?:if|while|for|in|not|and|or|return|len|range)\b)[A-Za-z_]\w*")
_MIRRORED = re.compile(r"[+\-<>]|\b(?:left|right|min|max|next|prev)\b")
_MOST_PLACES, _MOST_CHOICES, _HIGHEST_COST = 8, 4, 3


def twin_edits(code: ParsedCode, singles: list[Edit]) -> Iterator[Edit]:
    """Twins are equal expressions, or the same parts of statements that differ only in names."""

    @cache
    def outline(statement: ast.stmt) -> tuple[str, list[str], list[ast.AST]]:
        text = code.key(statement).partition("\n")[0]
        names = list(dict.fromkeys(_WORD.findall(text)))
        return _blanked(text, names), names, list(ast.walk(statement))

    groups: defaultdict[object, dict[ast.AST, list[Edit]]] = defaultdict(dict)
    for edit in singles:
        if edit.node and edit.cost <= _HIGHEST_COST:
            shape, names, nodes = outline(code.statement_of(edit.node))
            texts = [splice.text.strip() for splice in edit.splices]
            place = edit.kind, shape, nodes.index(edit.node)
            keys: list[object] = [(place, *(_blanked(text, names) for text in texts))]
            keys.append((place, "as written", *texts))
            if isinstance(edit.node, ast.expr):
                keys.append((edit.kind, code.key(edit.node), *texts))
                own = list(dict.fromkeys(_WORD.findall(code.key(edit.node))))
                if not isinstance(edit.node, ast.Name | ast.Constant):
                    keys.append(
                        (edit.kind, *(_blanked(t, own) for t in (code.key(edit.node), *texts)))
                    )
            for key in keys:
                groups[key].setdefault(edit.node, []).append(edit)
    for places in groups.values():
        if 1 < len(places) <= _MOST_PLACES:
            choices = product(*places.values()) if len(places) == 2 else zip(*places.values())
            for first, *others in islice(choices, _MOST_CHOICES):
                splices = tuple(splice for edit in (first, *others) for splice in edit.splices)
                yield replace(first, splices=splices, cost=first.cost + 1, places=len(places))


def _blanked(text: str, names: list[str]) -> str:
    """Numbers the names in order of appearance, and makes opposites look alike."""
    text = _WORD.sub(lambda word: f"${names.index(word[0])}" if word[0] in names else word[0], text)
    return _MIRRORED.sub("~", text)
