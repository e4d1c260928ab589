"""Makes the edits of operators and conditions, and of the order of operands."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from trainer.diagnosis.pitfalls.common.edits import swapped
from trainer.diagnosis.repair.generic.replacing import replacing
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_operator

# For each operator, what is likely to have been meant, and what is less likely.
_COMPARISONS: dict[type[ast.cmpop], tuple[str, str]] = {
    ast.Lt: ("<=,>", ">=,!=,=="),
    ast.LtE: ("<,>=", ">,==,!="),
    ast.Gt: (">=,<", "<=,!=,=="),
    ast.GtE: (">,<=", "<,==,!="),
    ast.Eq: ("!=,>=,<=", ">,<,is,in"),
    ast.NotEq: ("==,<,>", "<=,>=,is not,not in"),
    ast.Is: ("is not,==", ""),
    ast.IsNot: ("is,!=", ""),
    ast.In: ("not in", "=="),
    ast.NotIn: ("in", "!="),
}
_ARITHMETIC: dict[type[ast.operator], tuple[str, str]] = {
    ast.Add: ("-", "*,|"),
    ast.Sub: ("+", "//"),
    ast.Mult: ("+", "//,**"),
    ast.Div: ("//", "*,%"),
    ast.FloorDiv: ("%,/", "*"),
    ast.Mod: ("//", "*"),
    ast.Pow: ("*", "<<"),
    ast.BitAnd: ("|", "^"),
    ast.BitOr: ("&,^", "+"),
    ast.BitXor: ("|,&,**", ""),
    ast.LShift: (">>", ""),
    ast.RShift: ("<<", ""),
}


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Compare(left, operators, others):
            for (first, second), operator in zip(pairwise([left, *others]), operators):
                for cost, new in _choices(_COMPARISONS[type(operator)]):
                    yield slip(
                        EditKind.COMPARISON,
                        cost,
                        node,
                        new,
                        replace_operator(code, first, second, new),
                    )
        case ast.BinOp(left, operator, right):
            for cost, new in _choices(_ARITHMETIC.get(type(operator), ("", ""))):
                yield slip(
                    EditKind.OPERATOR, cost, node, new, replace_operator(code, left, right, new)
                )
            for kept in (left, right):
                yield replacing(code, EditKind.UNWRAP, 2, node, code.show(kept))
            yield _swapping(code, 2 if isinstance(operator, ast.Sub) else 3, node, left, right)
            yield from _regroupings(code, node)
        case ast.AugAssign(target, operator, value):
            for cost, new in _choices(_ARITHMETIC.get(type(operator), ("", ""))):
                yield slip(
                    EditKind.OPERATOR,
                    cost,
                    node,
                    new,
                    replace_operator(code, target, value, f"{new}="),
                )
            yield slip(EditKind.OVERWRITE, 2, node, "=", replace_operator(code, target, value, "="))
        case ast.BoolOp():
            yield from _connectives(code, node)
        case ast.UnaryOp(operator, operand) if not isinstance(operand, ast.Constant):
            kind = EditKind.CONDITION if isinstance(operator, ast.Not) else EditKind.UNWRAP
            yield replacing(code, kind, 1, node, code.show(operand))
            if isinstance(operator, ast.Not):
                yield replacing(code, kind, 3, node, f"{code.operand(operand)} is None")
        case ast.Call(_, parts) | ast.Tuple(parts) | ast.List(parts) if len(parts) <= 6:
            if callee(node) not in ("min", "max"):
                for first, second in combinations(parts, 2):
                    yield _swapping(code, 2 if len(parts) == 2 else 3, node, first, second)
        case ast.Subscript(ast.Subscript(_, row), column):
            yield _swapping(code, 2, node, row, column)
        case ast.IfExp(_, body, otherwise):
            yield _swapping(code, 2, node, body, otherwise)
        case ast.Assign([target], ast.Name() | ast.Subscript() | ast.Attribute() as value):
            yield _swapping(code, 3, node, target, value)
    if isinstance(node, ast.expr) and code.is_condition(node):
        yield from _conditions(code, node)


def _choices(options: tuple[str, str]) -> Iterator[tuple[int, str]]:
    for cost, listed in enumerate(options, 1):
        yield from ((cost, new) for new in listed.split(",") if new)


def _swapping(
    code: ParsedCode, cost: int, node: ast.expr | ast.stmt, a: ast.expr, b: ast.expr
) -> Edit:
    return slip(EditKind.OPERANDS, cost, node, "", *swapped(code, a, b))


def _connectives(code: ParsedCode, node: ast.BoolOp) -> Iterator[Edit]:
    own, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    flips = [replace_operator(code, left, right, other) for left, right in pairwise(node.values)]
    yield slip(EditKind.OPERATOR, 1, node, other, *flips)
    for flip in flips[: len(flips) * (len(flips) > 1)]:
        yield slip(EditKind.OPERATOR, 2, node, other, flip)
    parts = [code.operand(value, type(node.op)) for value in node.values]
    for index, value in enumerate(node.values):
        rest = f" {own} ".join(parts[:index] + parts[index + 1 :])
        yield replacing(code, EditKind.CONDITION, 2, node, rest)
        if index:
            yield replacing(code, EditKind.OPERANDS, 3, node, f"{parts[index]} {own} {rest}")
        yield from _conditions(code, value)


def _conditions(code: ParsedCode, test: ast.expr) -> Iterator[Edit]:
    if isinstance(test, ast.Name | ast.Attribute | ast.Subscript | ast.Call):
        text = code.show(test)
        yield replacing(code, EditKind.CONDITION, 1, test, f"not {text}")
        for comparison in ("is not None", "> 0", "> 1"):
            yield replacing(code, EditKind.CONDITION, 3, test, f"{text} {comparison}")
    elif isinstance(test, ast.BoolOp):
        yield replacing(code, EditKind.CONDITION, 3, test, f"not ({code.show(test)})")


def _regroupings(code: ParsedCode, node: ast.BinOp) -> Iterator[Edit]:
    """Adds brackets that were forgotten, as in `low + high // 2`."""
    (start, end), new = code.span(node), "()"
    if isinstance(node.right, ast.BinOp) and code.span(node.right)[1] == end:
        close = code.span(node.right.left)[1]
        yield slip(
            EditKind.OPERATOR, 2, node, new, Splice(start, start, "("), Splice(close, close, ")")
        )
    if isinstance(node.left, ast.BinOp) and code.span(node.left)[0] == start:
        opening = code.span(node.left.right)[0]
        brackets = Splice(opening, opening, "("), Splice(end, end, ")")
        yield slip(EditKind.OPERATOR, 3, node, new, *brackets)
