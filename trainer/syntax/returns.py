"""Guesses the statements by which code could leave a function or a loop early."""

import ast

from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.value_types import ValueType, type_of


def early_returns(code: ParsedCode, function: ast.FunctionDef | None) -> list[str]:
    """Returns the `return` statements that would fit what the function returns elsewhere."""
    returned = [s.value for s in code.own(function, ast.Return) if s.value] if function else []
    types = {type_of(code, value) for value in returned}
    options = [code.show(v) for v in returned if isinstance(v, ast.Constant | ast.Name)]
    if not returned:
        return ["return"]
    if ValueType.BOOLEAN in types:
        options += ["False", "True"]
    elif ValueType.NUMBER in types:
        options += ["0", "1", "-1"]
    elif ValueType.CONTAINER in types:
        options += ["[]", '""', "[[]]"]
    else:
        options += ["None", "0", "False", "True", "[]", "1"]
    return [f"return {option}" for option in dict.fromkeys(options)]


JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def ways_out(code: ParsedCode, statement: ast.stmt) -> list[str]:
    """Returns the `continue`, `break` and `return` statements that could stand here."""
    in_loop = ["continue", "break"] if code.loops_around(statement) else []
    return [*in_loop, *early_returns(code, code.function_of(statement))[:4]]
