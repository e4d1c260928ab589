"""Refuses a repair that passes but that no tutor would give, since it only disables code."""

import ast
from collections import Counter
from collections.abc import Iterator

from trainer.splices import apply_splices
from trainer.syntax.alignment.lines import kept_lines
from trainer.syntax.nodes import callee, find, is_inert
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import changed_by, unread_variables
from trainer.syntax.returns import JUMPS
from trainer.syntax.rewriting import remove_statement


def reads_oddly(before: ParsedCode, after: ParsedCode) -> bool:
    """Says whether it brings in an expression such as `x // 1`, or throws a result away."""
    odd_before, odd_after = (sum(_is_odd(code, n) for n in code.nodes) for code in (before, after))
    halves_less = _halving_loops(after) < _halving_loops(before)  # a midpoint became an end
    keys = _key_arithmetic(before)
    rehashes = bool(keys - _key_arithmetic(after)) and bool(_key_arithmetic(after) - keys)
    return (
        odd_after > odd_before or rehashes or halves_less or bool(_wasted(after) - _wasted(before))
    )


def disables_code(
    before: ParsedCode, after: ParsedCode, ran_before: Counter[int], ran_after: Counter[int]
) -> bool:
    """Says whether a changed test always comes out the same way, or work no longer runs."""
    kept = kept_lines(after.lines, before.lines)
    for statement in after.every(ast.stmt):
        line, is_new = statement.lineno, statement.lineno not in kept
        if isinstance(statement, ast.If | ast.While) and is_new and ran_after[line]:
            taken = ran_after[statement.body[0].lineno]
            always = isinstance(statement, ast.If) and taken == ran_after[line]
            if statement.body[0].lineno > line and (not taken or (always and _is_plain(statement))):
                return True
        if not is_new and ran_before[kept[line]] and not ran_after[line]:
            gives_up = isinstance(statement, JUMPS) and not find(statement, ast.Name)
            if not gives_up and not is_inert(statement):
                return True
    return False


def without_a_changed_statement(before: ParsedCode, after: ParsedCode) -> Iterator[str]:
    """Yields the repair less one statement that it changed. If that passes, the change is idle."""
    kept = kept_lines(after.lines, before.lines, indentation=False)
    for statement in after.every(ast.stmt) if len(after.lines) == len(before.lines) else ():
        is_work = isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr)
        if is_work and statement.lineno not in kept:
            yield apply_splices(after.text, [remove_statement(after, statement)]) or ""


def _is_plain(test: ast.If | ast.While) -> bool:
    """Says whether the test and the first statement under it count once each time that they run."""
    first = test.body[0]
    repeats = (ast.For, ast.While, ast.comprehension, ast.Lambda)
    parts = (*ast.walk(test.test), *ast.walk(first))
    one_line = first.lineno == first.end_lineno and test.test.lineno == test.test.end_lineno
    return one_line and not any(isinstance(part, repeats) for part in parts)


def _is_odd(code: ParsedCode, node: ast.AST) -> bool:
    match node:
        case ast.BinOp(left, operator, right) | ast.AugAssign(left, operator, right):
            scales = isinstance(operator, ast.Mult | ast.Div | ast.FloorDiv | ast.Mod | ast.Pow)
            neutral = code.key(right) in (("0", "1") if scales else ("0",))
            twice = code.key(left) == code.key(right) and not isinstance(operator, ast.Mult)
            return (neutral or twice) and not isinstance(left, ast.List)
        case ast.Compare(left, _, [right]):
            shifted = isinstance(left, ast.BinOp) and isinstance(left.right, ast.Constant)
            shifted = shifted and isinstance(getattr(left, "op", None), ast.Add | ast.Sub)
            constants = [isinstance(side, ast.Constant) for side in (left, right)]
            return code.key(left) == code.key(right) or all(constants) or (shifted and constants[1])
        case ast.Assign([target], value):
            return code.key(target) == code.key(value)
        case (
            ast.If(ast.Constant()) | ast.IfExp(ast.Constant()) | ast.BoolOp(_, [ast.Constant(), *_])
        ):
            return True
        case ast.Call(_, [first, second]) if callee(node) in ("min", "max", "range"):
            return code.key(first) == code.key(second)
        case ast.If(_, [ast.Pass()], []):
            return True
        case ast.Expr(value):
            return not isinstance(value, ast.Call | ast.Constant | ast.Yield | ast.YieldFrom)
    return False


def _key_arithmetic(code: ParsedCode) -> set[str]:
    """Returns the powers of a character's code. A key that collides does so with any other, too."""
    powers = (node for node in code.every(ast.BinOp) if isinstance(node.op, ast.Pow))
    return {code.key(n) for n in powers if {"ord", "hash"} & {*map(callee, find(n, ast.Call))}}


def _halving_loops(code: ParsedCode) -> int:
    halved = (n for n in code.every(ast.BinOp) if code.key(n).endswith(("/ 2", ">> 1")))
    return len(
        {loop for n in halved for loop in code.loops_around(n) if isinstance(loop, ast.While)}
    )


def _wasted(code: ParsedCode) -> set[str]:
    """Returns the variables that a loop builds up, and that nothing reads."""
    in_loops = (s for s in code.every(ast.stmt) if code.loops_around(s))
    built = {name for statement in in_loops for name in changed_by(code, statement)}
    return {name for name in built & unread_variables(code) if code.values_of(name)}
