"""Holds the rules for bit operators, and for words of a fixed width."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import all_assignments, is_number
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node, replace_operator, replace_statement
from trainer.syntax.splices import Splice

_BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)
_UNBOUNDED = "Nothing here keeps the value within 32 bits."
_SIGNED = "{0} if {0} <= 0x7FFFFFFF else ~({0} ^ 0xFFFFFFFF)"
_BOUNDED = ("max(-(2**31), min({0}, 2**31 - 1))", "{0} if -(2**31) <= {0} < 2**31 else 0", _SIGNED)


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


@repairs("or-for-xor", scope=RepairScope.TOPIC)
def use_xor(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "Two ones must cancel on this line, and `|` never turns a bit off."
    for statement in code.every(ast.stmt):
        if isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.BitOr):
            yield repair(
                statement, hint, replace_operator(code, statement.target, statement.value, "^=")
            )
        ors: list[LocatedSplice] = [
            (node, replace_operator(code, node.left, node.right, "^"))
            for node in find(statement, ast.BinOp)
            if isinstance(node.op, ast.BitOr) and code.statement_of(node) is statement
        ]
        yield from repair_each_then_all(hint, ors)


@repairs("leading-zeros-dropped")
def take_all_32(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This stops at the highest 1, and the zeros above it are digits too."
    for node in code.nodes:
        match node:
            case ast.While(test) if len(names_in(test)) == 1:
                header = code.span(node)[0], code.span(test)[1]
                yield repair(node, hint, Splice(*header, "for _ in range(32)"))
            case ast.Call(ast.Attribute(_, "bit_length")):
                yield repair(node, hint, replace_node(code, node, "32"))
            case ast.Call(ast.Name("format"), [_, ast.Constant("b") as form]):
                yield repair(node, hint, replace_node(code, form, '"032b"'))
            case ast.JoinedStr() | ast.Subscript(ast.Call(ast.Name("bin"))):
                for pad in (".zfill(32)", '.ljust(32, "0")'):
                    yield repair(node, hint, replace_node(code, node, code.show(node) + pad))


@evidence("width-ignored")
def answer_is_too_wide(code: ParsedCode, failure: Failure) -> Evidence | None:
    got = failure.verdict.case.got if failure.verdict.case else None
    if type(got) is int and not -(2**31) <= got < 2**31:
        return Evidence("The answer does not fit a signed integer of 32 bits.")
    return None


@repairs("width-ignored")
def keep_within_32_bits(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    entry = failure.entry(code)
    returns = code.own(entry, ast.Return) if entry else []
    answers = [(s, s.value) for s in returns if s.value and not is_number(s.value)]
    for form in _BOUNDED if answer_is_too_wide(code, failure) else ():
        yield from repair_each_then_all(
            _UNBOUNDED, [(s, _bounded(code, s, v, form)) for s, v in answers]
        )
    for loop in code.every(ast.While) if failure.shows("too-slow") else ():
        masks = [
            replace_node(code, value, f"{code.operand(value)} & 0xFFFFFFFF")
            for _, _, value in all_assignments(code, loop)
            if not callee(value)
        ]
        if masks:
            yield repair(loop, _UNBOUNDED, *masks)
            yield repair(loop, _UNBOUNDED, *masks, *(_bounded(code, *a, _SIGNED) for a in answers))


def _bounded(code: ParsedCode, statement: ast.Return, value: ast.expr, form: str) -> Splice:
    if isinstance(value, ast.Name) or form.count("{0}") == 1:
        return replace_node(code, value, form.format(code.show(value)))
    name = code.fresh_name("answer")
    return replace_statement(
        code, statement, f"{name} = {code.show(value)}", f"return {form.format(name)}"
    )
