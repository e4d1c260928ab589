"""Holds the rules for a path that is stored while it goes on changing, where a copy was needed."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import changed_by, collectors, recursions
from trainer.syntax.rewriting import replace_node
from trainer.syntax.value_types import ValueType, type_of

_COPYING = ("copy", "list")


@evidence("no-copy")
def same_list_twice(code: ParsedCode, failure: Failure) -> Evidence | None:
    if not failure.shows("aliased-rows"):
        return None
    answers = {name for recursion in recursions(code) for name in collectors(code, recursion)}
    sites = (n for n in _stored(code) if answers & set(changed_by(code, code.statement_of(n))))
    site = next(sites, None)
    seen = "An answer holds the very same list more than once."
    return Evidence(seen, site, _hint(code, site) if site else "")


@repairs("no-copy", scope=RepairScope.TOPIC)
def snapshot(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    sites = _stored(code)
    for site in sites:
        text = code.show(site)
        by_row = (f"[{row} for row in {text}]" for row in ("row[:]", '"".join(row)'))
        for copy in (f"{text}[:]", f"{text}.copy()", *by_row):
            yield repair(site, _hint(code, site), replace_node(code, site, copy))
    for name in dict.fromkeys(map(code.key, sites)):
        if len(alike := [site for site in sites if code.key(site) == name]) > 1:
            splices = (replace_node(code, site, f"{name}[:]") for site in alike)
            yield repair(alike[0], _hint(code, alike[0]), *splices)
    for node in code.every(ast.expr):
        is_copy = callee(node) in _COPYING or code.key(node).endswith("[:]")
        if is_copy and callee(code.parent[node]) == "append":
            hint = "This copies only the outer list; the rows inside it go on changing."
            yield repair(
                node, hint, replace_node(code, node, f"[row[:] for row in {code.show(node)}]")
            )


def _hint(code: ParsedCode, site: ast.expr) -> str:
    return f"This line keeps `{code.key(site)}` itself, and the search goes on changing it."


def _stored(code: ParsedCode) -> list[ast.expr]:
    """Returns where a list that changes in place is stored, or is given a second name."""
    changed = {
        name
        for statement in code.every(ast.stmt)
        if not any(isinstance(target, ast.Name) for target in getattr(statement, "targets", ()))
        for name in changed_by(code, statement)
    }
    parameters = {name for function in code.functions for name in code.parameters(function)}
    sites = []
    for node in code.every(ast.expr):
        if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            continue
        if not isinstance(node.ctx, ast.Load) or isinstance(getattr(node, "slice", 0), ast.Slice):
            continue
        parent = code.parent[node]
        aliased = isinstance(parent, ast.Assign) and code.key(parent.targets[0]) in changed
        if isinstance(node, ast.Subscript) and isinstance(parent, ast.Assign):
            aliased = aliased and isinstance(parent.targets[0], ast.Name) and parent.value is node
        if not (aliased or code.key(node) in changed | parameters):
            continue
        kept = isinstance(parent, ast.List | ast.Tuple | ast.Yield | ast.Assign) or (
            callee(parent) in ("append", "appendleft", "insert")
            and node in getattr(parent, "args", ())
        )
        if kept and type_of(code, node) in (ValueType.CONTAINER, ValueType.UNKNOWN):
            sites.append(node)
    return sorted(sites, key=lambda site: not isinstance(code.parent[site], ast.Call))
