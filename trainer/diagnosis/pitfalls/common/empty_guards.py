"""Guards a read from something that may be empty, such as a node that is None, or a stack."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import all_assignments
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import assignments, callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import insert_after, insert_before, replace_node, replace_statement

_FIELDS = ("val", "next", "left", "right", "random")


def field_of_none(failure: Failure) -> str:
    """Returns the field of a node that the code tried to reach on None."""
    found = re.search(r"'NoneType' object has no attribute '(\w+)'", failure.crash_message)
    return found[1] if found and found[1] in _FIELDS else ""


def reads_of_none(code: ParsedCode, failure: Failure) -> list[ast.Attribute]:
    field = field_of_none(failure)
    return [
        node
        for node in code.every(ast.Attribute)
        if node.attr == field and node.lineno == failure.crash_line
    ]


def dummy_nodes(code: ParsedCode) -> list[str]:
    """Returns the variables that hold a node made to stand before a list."""
    made = (s for s in all_assignments(code) if callee(s.value).endswith("Node"))
    return [code.key(s.target) for s in made if not code.loops_around(s.statement)]


def empty_guards(code: ParsedCode, read: ast.expr, owner: ast.expr, hint: str) -> Iterator[Edit]:
    """Yields ways to keep `read` from running while `owner` is empty, the smallest first."""
    statement, there = code.statement_of(read), code.show(owner)
    test = getattr(statement, "test", None)
    if test and code.within(read, test):
        parts = [part for both in find(test, ast.BoolOp) for part in both.values]
        for part in dict.fromkeys([*(p for p in parts if code.within(read, p)), test]):
            yield repair(
                part, hint, replace_node(code, part, f"{there} and {code.operand(part, ast.And)}")
            )
            yield repair(part, hint, replace_node(code, part, f"not {there} or {code.show(part)}"))
    values = [value for _, value in assignments(statement) if code.within(read, value)]
    for value in dict.fromkeys([*values, read]):
        if not isinstance(getattr(value, "ctx", None), ast.Store):
            for default in ("None", "0", "-1", 'float("inf")'):
                new = f"{code.operand(value, ast.Or)} if {there} else {default}"
                yield repair(value, hint, replace_node(code, value, new))
    if code.is_elif(statement):
        return
    if not hasattr(statement, "body"):
        lines = f"if {there}:", f"\t{code.show(statement)}"
        yield repair(statement, hint, replace_statement(code, statement, *lines))
    jumps = ["continue", "break"] if code.loops_around(statement) else []
    for leave in (*_return_options(code, code.function_of(statement)), *jumps):
        yield repair(
            statement, hint, insert_before(code, statement, f"if not {there}:", f"\t{leave}")
        )


def none_guards(code: ParsedCode, failure: Failure, hint: str) -> Iterator[Edit]:
    """Yields guards where None gets in, and then where it is read."""
    reads = reads_of_none(code, failure)
    for read in reads:
        yield from _at_the_source(code, read, hint)
        yield from _in_loop_tests(code, read, hint)
        yield from _on_entry(code, read, hint)
        yield from empty_guards(code, read, read.value, hint)
    loads = [read for read in reads if isinstance(read.ctx, ast.Load)]
    for default in ("None", "0") if len(loads) > 1 else ():
        optional = (
            replace_node(
                code, read, f"({code.show(read)} if {code.show(read.value)} else {default})"
            )
            for read in loads
        )
        yield repair(loads[0], hint, *optional)


def _return_options(code: ParsedCode, function: ast.FunctionDef | None) -> list[str]:
    returns = code.own(function, ast.Return) if function else []
    heads = [f"return {name}.next" for name in dummy_nodes(code)[:1]]
    own = [code.show(s) for s in returns if isinstance(s.value, ast.List | ast.Tuple)]
    usual = ["return None", "return True", "return False", "return 0", "return []"]
    is_recursive_node = any(isinstance(s.value, ast.Name | ast.BoolOp) for s in returns)
    first = ["return None"] if is_recursive_node else []
    return list(dict.fromkeys([*first, *early_returns(code, function), *heads, *own, *usual]))


def _in_loop_tests(code: ParsedCode, read: ast.Attribute, hint: str) -> Iterator[Edit]:
    there = code.show(read.value)
    for loop in code.loops_around(read)[:1]:
        if isinstance(loop, ast.While) and not code.within(read, loop.test):
            test = loop.test
            if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or):
                both = " and ".join(code.operand(value, ast.And) for value in test.values)
                yield repair(test, hint, replace_node(code, test, both))
            text = code.operand(test, ast.And)
            yield repair(test, hint, replace_node(code, test, f"{text} and {there}"))
            yield repair(
                test, hint, replace_node(code, test, f"{there} and {text} and {there}.next")
            )


def _at_the_source(code: ParsedCode, read: ast.Attribute, hint: str) -> Iterator[Edit]:
    """Keeps None out of the queue or the list that the node was taken from."""
    function = code.function_of(read)
    if not function:
        return
    children = []
    for node in code.own(function, ast.AST):
        match node:
            case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]) if not loop.ifs:
                kept = read.value if code.within(read, item) else item
                if isinstance(kept, ast.Name):
                    end = code.span(loop.iter)[1]
                    yield repair(node, hint, Splice(end, end, f" if {kept.id}"))
            case ast.List([ast.Name(root)]) if root in code.parameters(function):
                yield repair(node, hint, replace_node(code, node, f"[{root}] if {root} else []"))
            case ast.Expr(ast.Call(ast.Attribute(_, "append"), [ast.Attribute(_, link) as child])):
                if link != "val" and not isinstance(code.parent[node], ast.If):
                    lines = f"if {code.show(child)}:", f"\t{code.show(node)}"
                    children.append((node, replace_statement(code, node, *lines)))
    yield from repair_each_then_all(hint, children)


def _on_entry(code: ParsedCode, read: ast.Attribute, hint: str) -> Iterator[Edit]:
    function = code.function_of(read)
    if not function:
        return
    first, leaves = code.first_statement(function), _return_options(code, function)
    names = code.parameters(function)
    name = code.key(read.value)
    tests = [
        s
        for s in function.body
        if isinstance(s, ast.If) and s.lineno < read.lineno and not s.orelse
    ]
    for test in tests:
        last = test.body[-1]
        if not isinstance(last, ast.Return):
            yield from (repair(last, hint, insert_after(code, last, leave)) for leave in leaves[:3])
        elif isinstance(test.test, ast.BoolOp) and isinstance(test.test.op, ast.And):
            either = " or ".join(map(code.show, test.test.values))
            yield repair(test, hint, insert_after(code, test, f"if {either}:", "\treturn False"))
    for root in [name] if name in names else names[:1]:
        if isinstance(first, ast.If) and code.within(read, first.test):
            yield repair(
                first,
                hint,
                replace_node(code, first.test, f"not {root} or {code.show(first.test)}"),
            )
        for leave in leaves:
            yield repair(first, hint, insert_before(code, first, f"if not {root}:", f"\t{leave}"))
