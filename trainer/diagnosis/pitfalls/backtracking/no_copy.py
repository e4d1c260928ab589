"""The live path is stored, where a snapshot was needed."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.knowledge import Evidence, Failure, evidence, repairs
from trainer.diagnosis.slips.usage import Sort, sort_of
from trainer.syntax.code import Code, callee
from trainer.syntax.edits import Edit, repair
from trainer.syntax.recursion import collectors, recursions, written

_COPYING = ("copy", "list")


@evidence("no-copy")
def same_list_twice(code: Code, failure: Failure) -> Evidence | None:
    if not failure.shows("aliased-rows"):
        return None
    answers = {name for recursion in recursions(code) for name in collectors(code, recursion)}
    sites = (n for n in _stored(code) if answers & set(written(code, code.statement_of(n))))
    site = next(sites, None)
    seen = "An answer holds the very same list more than once."
    return Evidence(seen, site, _hint(code, site) if site else "")


@repairs("no-copy", anywhere=True)
def snapshot(code: Code, failure: Failure) -> Iterator[Edit]:
    sites = _stored(code)
    for site in sites:
        text = code.show(site)
        by_row = (f"[{row} for row in {text}]" for row in ("row[:]", '"".join(row)'))
        for copy in (f"{text}[:]", f"{text}.copy()", *by_row):
            yield repair(site, _hint(code, site), code.replace(site, copy))
    for name in dict.fromkeys(map(code.key, sites)):
        if len(alike := [site for site in sites if code.key(site) == name]) > 1:
            splices = (code.replace(site, f"{name}[:]") for site in alike)
            yield repair(alike[0], _hint(code, alike[0]), *splices)
    for node in code.every(ast.expr):
        is_copy = callee(node) in _COPYING or code.key(node).endswith("[:]")
        if is_copy and callee(code.parent[node]) == "append":
            hint = "This copies only the outer list; the rows inside it go on changing."
            yield repair(node, hint, code.replace(node, f"[row[:] for row in {code.show(node)}]"))


def _hint(code: Code, site: ast.expr) -> str:
    return f"This line keeps `{code.key(site)}` itself, and the search goes on changing it."


def _stored(code: Code) -> list[ast.expr]:
    """Where a list that changes in place is put somewhere for keeping, or given a second name."""
    changed = {
        name
        for statement in code.every(ast.stmt)
        if not any(isinstance(target, ast.Name) for target in getattr(statement, "targets", ()))
        for name in written(code, statement)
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
        if kept and sort_of(code, node) in (Sort.CONTAINER, Sort.UNKNOWN):
            sites.append(node)
    return sorted(sites, key=lambda site: not isinstance(code.parent[site], ast.Call))
