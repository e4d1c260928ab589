"""Makes the edits that add a missing bound, test or early return."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.repair.generic.replacing import replacing, rewriting
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import insert_before, replace_statement
from trainer.syntax.value_types import LINKS, ValueType, type_of_name

Condition = tuple[str, str]
"""A condition and its opposite."""
_SIGNS = (("<", ">="), ("<=", ">"), (">", "<="), ("!=", "=="), ("==", "!="))
_MOST_NAMES = 9


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.expr) and code.is_condition(node):
        yield from _in_condition(code, node)
    elif isinstance(node, ast.comprehension):
        yield from _filters(code, node)
    elif isinstance(node, ast.FunctionDef):
        yield from _on_entry(code, node)
    elif isinstance(node, ast.stmt) and code.function_of(node) and not code.is_elif(node):
        yield from _before(code, node)
        yield from _after(code, node)


def _safety_conditions(code: ParsedCode, node: ast.AST) -> list[Condition]:
    """Returns the conditions under which a node's indexing, links and divisions are safe."""
    tests: list[Condition] = []
    for part in find(node, ast.expr):
        match part:
            case ast.Subscript(owner, index) if not isinstance(index, ast.Slice):
                whole, place = code.show(owner), code.operand(index, ast.Add)
                rest, amount = offset(index)
                if code.key(index) in ("0", "-1"):
                    tests.append((whole, f"not {whole}"))
                    continue
                if amount < 0:
                    low = code.operand(rest, ast.Add)
                    tests.append((f"{low} > {-amount - 1}", f"{low} < {-amount}"))
                tests.append((f"{place} < len({whole})", f"{place} >= len({whole})"))
                tests.append((f"{place} >= 0", f"{place} < 0"))
                tests.append((f"{place} in {whole}", f"{place} not in {whole}"))
            case ast.Attribute(owner, name) if name in (*LINKS, "val", "pop", "popleft"):
                tests.append((code.show(owner), f"not {code.show(owner)}"))
            case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Mod(), ast.Name(divisor)):
                tests.append((f"{divisor} != 0", f"{divisor} == 0"))
    return list(dict.fromkeys(tests))


def _relations(code: ParsedCode, node: ast.AST) -> list[Condition]:
    """Returns comparisons of the variables near a node, for a bound that no read points to."""
    function = code.function_of(node)
    near = names_in(code.statement_of(node)) | set(code.parameters(function) if function else ())
    visible = sorted(code.visible(node), key=lambda name: name not in near)[:_MOST_NAMES]
    numbers = [
        name
        for name in visible
        if type_of_name(code, name) in (ValueType.NUMBER, ValueType.UNKNOWN)
    ]
    sizes = [f"len({name})" for name in visible if type_of_name(code, name) is ValueType.CONTAINER]
    tests: list[Condition] = []
    for name in visible:
        tests += [(name, f"not {name}"), (f"not {name}", name)]
    tests += [(f"{size} > 1", f"{size} == 1") for size in sizes[:3]]
    for name in numbers:
        tests += [(f"{name} > 0", f"{name} <= 0"), (f"{name} >= 0", f"{name} < 0")]
    for name in [name for name in numbers if name in near][:3]:
        for other in (o for o in (*numbers[:5], *sizes[:2]) if o != name):
            tests += [
                (f"{name} {holds} {other}", f"{name} {fails} {other}") for holds, fails in _SIGNS
            ]
    return tests


def _memberships(code: ParsedCode, node: ast.AST) -> list[Condition]:
    """Returns a membership test for each item that the function adds or marks."""
    function = code.function_of(node)
    tests: list[Condition] = []
    for part in code.own(function, ast.AST) if function else ():
        match part:
            case ast.Call(ast.Attribute(owner, "add" | "append"), [item]):
                value, holder = code.key(item), code.show(owner)
                tests.append((f"{value} not in {holder}", f"{value} in {holder}"))
            case ast.Assign(cells, ast.Constant() as mark):
                for text in (code.show(c) for c in cells if isinstance(c, ast.Subscript)):
                    marked = f"{text} != {code.show(mark)}", f"{text} == {code.show(mark)}"
                    tests.append((f"not {text}", text) if mark.value is True else marked)
    return tests


def _conditions_by_cost(
    code: ParsedCode, node: ast.AST, reads: list[ast.AST]
) -> Iterator[tuple[int, Condition]]:
    """Yields conditions on what the node itself reads first, then on what it leads to."""
    for cost, source in zip((2, 3), reads):
        yield from ((cost, test) for test in _safety_conditions(code, source)[:12])
    yield from ((3, test) for test in _memberships(code, node))
    yield from ((5, test) for test in _relations(code, node))


def _in_condition(code: ParsedCode, test: ast.expr) -> Iterator[Edit]:
    text = code.operand(test, ast.And)
    for cost, (holds, fails) in _conditions_by_cost(code, test, [test, code.parent[test]]):
        options = [f"{holds} and {text}", f"{fails} or {code.show(test)}"]
        if cost > 2:
            options += [f"{text} and {holds}", f"{code.show(test)} or {fails}"]
        for new in options:
            yield replacing(code, EditKind.GUARD, cost, test, new)
    for part in find(test, ast.expr) if isinstance(test, ast.BoolOp) else [test]:
        match part:
            case ast.Compare(_, [ast.Lt()]):
                yield replacing(code, EditKind.GUARD, 3, part, f"0 <= {code.show(part)}")


def _filters(code: ParsedCode, loop: ast.comprehension) -> Iterator[Edit]:
    """Adds an `if` to a comprehension."""
    tests = [holds for holds, _ in _safety_conditions(code, code.parent[loop])[:6]]
    for name in sorted(names_in(loop.target)):
        tests += [name, f"len({name}) > 1", f"{name} > 0", f"{name} >= 0"]
    end = code.span([loop.iter, *loop.ifs][-1])[1]
    for test in tests:
        yield slip(EditKind.GUARD, 3, loop.iter, test, Splice(end, end, f" if {test}"))


def _before(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    is_simple = not hasattr(statement, "body")
    opens_loop = (
        statement is getattr(next(iter(code.loops_around(statement)), None), "body", [0])[0]
    )
    acts = is_simple and callee(getattr(statement, "value", statement))
    for cost, (holds, fails) in _conditions_by_cost(code, statement, [statement]):
        if cost == 5 and not (acts or opens_loop):
            continue
        cost = min(cost + 1, 5)
        if is_simple and not isinstance(statement, ast.Return):
            guarded = f"if {holds}:", f"\t{code.show(statement)}"
            yield slip(
                EditKind.GUARD, cost, statement, holds, replace_statement(code, statement, *guarded)
            )
        exits = ["continue", "break"] if opens_loop else []
        if cost == 3 or " in " in holds:
            exits += early_returns(code, code.function_of(statement))[:3]
        for leave in exits:
            splice = insert_before(code, statement, f"if {fails}:", f"\t{leave}")
            yield slip(EditKind.GUARD, max(cost, 4), statement, f"if {fails}: {leave}", splice)


def _after(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """Makes a success conditional."""
    if isinstance(statement, ast.Return) and code.key(statement) in ("return True", "return 1"):
        form = "return {}" if code.key(statement) == "return True" else "return int({})"
        for holds, _ in _relations(code, statement):
            new = form.format(holds)
            yield rewriting(code, EditKind.RESULT, 4, statement, new)


def _on_entry(code: ParsedCode, function: ast.FunctionDef) -> Iterator[Edit]:
    first, names = code.first_statement(function), code.parameters(function)
    tests = [(3, f"not {name}") for name in names]
    sized = [name for name in names if type_of_name(code, name) is ValueType.CONTAINER]
    for name in names:
        if name in sized:
            tests.append((4, f"len({name}) == 1"))
        elif type_of_name(code, name) is not ValueType.NODE:
            tests += [(4, f"{name} < 0"), (4, f"{name} == 1")]
    numbers = [name for name in code.visible(first) if type_of_name(code, name) is ValueType.NUMBER]
    for name in (name for name in names if name in numbers):
        others = [other for other in numbers[:6] if other != name]
        tests += [(5, f"{name} {sign} {other}") for other in others for sign in "<>"]
    if len(sized) == 2:
        tests += [(4, f"len({sized[0]}) {sign} len({sized[1]})") for sign in ("!=", ">", "<")]
    for cost, test in tests:
        own = [f"return {name}{'[0]' * ('len(' in test)}" for name in names[:1]]
        for leave in (*early_returns(code, function), *own):
            splice = insert_before(code, first, f"if {test}:", f"\t{leave}")
            yield slip(EditKind.GUARD, cost, first, f"if {test}: {leave}", splice)
