"""Adds the mirror image of a test, a call or an option: the other side, sign or direction."""

import ast
import re
from collections.abc import Iterator

from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_after, replace_node

_OTHER = {"+": "-", "-": "+", "left": "right", "right": "left"}
_SIDE = re.compile(r"(?<=[\w)\]] )[+-](?= )|(?<=\.)(?:left|right)\b")


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.Compare | ast.Call | ast.Subscript | ast.Tuple):
        return
    parent, own = code.parent[node], code.show(node)
    for image in (text for text in _images(code.key(node), node) if text not in code.key(parent)):
        if isinstance(parent, ast.Expr):
            yield slip(EditKind.MISSING, 2, parent, image, insert_after(code, parent, image))
        elif isinstance(parent, ast.List | ast.Tuple) or callee(parent) in ("min", "max"):
            end = code.span(node)[1]
            yield slip(EditKind.MISSING, 2, node, image, Splice(end, end, f", {image}"))
        elif isinstance(parent, ast.BoolOp | ast.BinOp) or code.is_condition(node):
            for joiner in ("+",) if isinstance(parent, ast.BinOp) else ("or", "and"):
                splice = replace_node(code, node, f"{own} {joiner} {image}")
                yield slip(EditKind.GUARD, 3, node, image, splice)


def _images(text: str, node: ast.expr) -> list[str]:
    """Turns one sign or side round, or all of them. A pair of steps is negated, or swapped."""
    match node:
        case ast.Tuple([ast.Constant() | ast.UnaryOp(), ast.Constant() | ast.UnaryOp()]):
            a, b = text[1:-1].split(", ", 1)
            return [f"({b}, {a})", f"(-{a}, -{b})".replace("--", "").replace("-0", "0")]
    sides = list(_SIDE.finditer(text))
    singly = [text[: side.start()] + _OTHER[side[0]] + text[side.end() :] for side in sides]
    swapped = re.sub(r"(\w+) \+ (\w+)(?!.*\+)", r"\2 + \1", text)
    together = [_SIDE.sub(lambda side: _OTHER[side[0]], each) for each in (text, swapped)]
    return list(dict.fromkeys([*together, *singly])) if sides else []
