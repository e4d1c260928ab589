"""Makes the edits that change where a variable lives, or for how long."""

import ast
from collections.abc import Iterator

from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import assignments
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import assigned_locally
from trainer.syntax.rewriting import insert_before, replace_node
from trainer.syntax.value_types import ValueType, type_of


def scope_edits(code: ParsedCode, function: ast.FunctionDef) -> Iterator[Edit]:
    """Declares a variable `nonlocal`, or resets one that should not outlive a call."""
    first, outer = code.first_statement(function), code.function_of(function)
    shadowing = sorted(assigned_locally(code, function) & set(code.visible(outer) if outer else ()))
    for names in dict.fromkeys([*shadowing, ", ".join(shadowing)]) if shadowing else ():
        stores = (n for n in code.own(function, ast.Name) if isinstance(n.ctx, ast.Store))
        at = next(node for node in stores if node.id in names.split(", "))
        yield slip(
            EditKind.SCOPE,
            1,
            at,
            f"nonlocal {names}",
            insert_before(code, first, f"nonlocal {names}"),
        )
    for parameter, default in zip(function.args.args[::-1], function.args.defaults[::-1]):
        if type_of(code, default) is ValueType.CONTAINER and not isinstance(default, ast.Constant):
            fresh = f"if {parameter.arg} is None:", f"\t{parameter.arg} = {code.show(default)}"
            splices = replace_node(code, default, "None"), insert_before(code, first, *fresh)
            yield slip(EditKind.SCOPE, 2, default, "None", *splices)
    owner = code.parent[function]
    if isinstance(owner, ast.ClassDef) and "self" not in [a.arg for a in function.args.args]:
        start = code.text.index("(", code.span(function)[0]) + 1
        added = Splice(start, start, "self, " if function.args.args else "self")
        yield slip(EditKind.SCOPE, 1, function, "self", added)
    if isinstance(owner, ast.ClassDef):
        lasting = [
            (statement, f"self.{code.key(target)} = {code.show(value)}")
            for statement in owner.body
            for target, value in assignments(statement)
        ]
        for statement, reset in lasting:
            yield slip(EditKind.SCOPE, 2, statement, reset, insert_before(code, first, reset))
        if len(lasting) > 1:
            resets = [reset for _, reset in lasting]
            yield slip(
                EditKind.SCOPE,
                2,
                lasting[0][0],
                "\n".join(resets),
                insert_before(code, first, *resets),
            )
    for statement in code.tree.body if not outer else ():
        for target, value in assignments(statement):
            if type_of(code, value) is ValueType.CONTAINER:
                reset = f"{code.key(target)}.clear()"
                yield slip(EditKind.SCOPE, 3, statement, reset, insert_before(code, first, reset))
