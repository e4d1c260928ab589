"""Holds the rules for bit operators, and for words of a fixed width."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_operator

_BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)


@repairs("bit-precedence", scope=RepairScope.ALL)
def bracket_the_bits(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = (
        "`+` and `-` bind tighter than the bit operators, so this groups differently than it reads."
    )
    for total in code.every(ast.BinOp):
        whole: ast.expr = total
        while not _is_bracketed(code, whole) and isinstance(outer := code.parent[whole], ast.BinOp):
            if not isinstance(outer.op, _BITWISE):
                break
            whole = outer
        if whole is not total and isinstance(total.op, ast.Add | ast.Sub):
            (start, end), sign = (
                code.span(whole),
                replace_operator(code, total.left, total.right, "+"),
            )
            sides = [code.text[start : sign.start].strip(), code.text[sign.end : end].strip()]
            if start < code.span(total)[0]:
                sides[0] = f"({sides[0]})"
            if end > code.span(total)[1]:
                sides[1] = f"({sides[1]})"
            text = f" {code.text[sign.start : sign.end]} ".join(sides)
            yield repair(whole, hint, Splice(start, end, text))


def _is_bracketed(code: ParsedCode, node: ast.expr) -> bool:
    start, end = code.span(node)
    return code.text[:start].rstrip().endswith("(") and code.text[end:].lstrip().startswith(")")


@evidence("width-ignored")
def answer_is_too_wide(code: ParsedCode, failure: Failure) -> Evidence | None:
    got = failure.verdict.case.got if failure.verdict.case else None
    if type(got) is int and not -(2**31) <= got < 2**31:
        return Evidence("The answer does not fit a signed integer of 32 bits.")
    return None
