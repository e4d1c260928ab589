"""Holds the rules for a walk along the diagonals that misses one, or goes the wrong way."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import labels, repairs
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_after


@repairs("diagonal-key")
def walk_the_other_diagonal(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This loop walks one diagonal, and nothing walks the other."
    for loop in code.every(ast.stmt):
        if isinstance(loop, ast.While | ast.For) and len(axes := _axes(loop)) == 2:
            block = code.block_of(loop)
            earlier = block[: block.index(loop)][-2:]
            setup = [s for s in earlier if isinstance(s, ast.Assign) and names_in(s) & set(axes)]
            text = "\n".join(line for s in (*setup, loop) for line in code.statement_lines(s))
            cells = (
                c.value.value
                for c in find(loop, ast.Subscript)
                if isinstance(c.value, ast.Subscript)
            )
            for size in dict.fromkeys(f"len({code.show(board)})" for board in cells):
                for mirrored in _mirrored(code, loop, text, size):
                    yield repair(
                        loop, hint, insert_after(code, loop, *mirrored.split("\n")), broad=True
                    )


@labels("diagonal-key", EditKind.OPERATOR, hint="This step does not follow the diagonal.")
def steps_along_a_diagonal(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    if not isinstance(edit.node, ast.AugAssign):
        return False
    return any(len(_axes(loop)) == 2 for loop in code.loops_around(edit.node)[:1])


def _axes(loop: ast.While | ast.For) -> list[str]:
    if isinstance(loop, ast.For):
        return sorted(names_in(loop.target)) if callee(loop.iter) == "zip" else []
    stepped = (step.target for step in loop.body if isinstance(step, ast.AugAssign))
    return [target.id for target in stepped if isinstance(target, ast.Name)]


def _mirrored(code: ParsedCode, loop: ast.While | ast.For, text: str, size: str) -> Iterator[str]:
    """Yields the loop's text with one of its two axes turned round, for each axis."""
    if isinstance(loop, ast.For):
        for span in (call for call in find(loop.iter, ast.Call) if callee(call) == "range"):
            start = _turned(code.show(span.args[0]))
            new = f"range({start}, {size})" if len(span.args) == 3 else f"range({start}, -1, -1)"
            yield text.replace(code.show(span), new)
        return
    starts = [code.key(v) for axis in _axes(loop) for v in code.values_of(axis)[:1]]
    for axis, start in zip(_axes(loop), starts):
        falls = re.search(rf"\b{axis} *-=", text)
        old, new = (r">=? *-?\d", f"< {size}") if falls else (r"< *[\w.()]+", ">= 0")
        turned = re.sub(rf"\b{axis} *{old}", f"{axis} {new}", text)
        turned = re.sub(rf"\b{axis} *[+-]=", f"{axis} {'+' if falls else '-'}=", turned)
        yield re.sub(re.escape(start).replace(r"\ ", " *"), _turned(start), turned, count=1)


def _turned(start: str) -> str:
    return start.translate(str.maketrans("+-", "-+"))
