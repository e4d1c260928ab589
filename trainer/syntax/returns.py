"""Guesses what a function could return if it were left early."""

import ast

from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.value_types import ValueType, type_of


def early_returns(code: ParsedCode, function: ast.FunctionDef | None) -> list[str]:
    """What an early return from a function might give, as a whole statement."""
    returned = [s.value for s in code.own(function, ast.Return) if s.value] if function else []
    sorts = {type_of(code, value) for value in returned}
    options = [code.show(v) for v in returned if isinstance(v, ast.Constant | ast.Name)]
    if not returned:
        return ["return"]
    if ValueType.BOOLEAN in sorts:
        options += ["False", "True"]
    elif ValueType.NUMBER in sorts:
        options += ["0", "1", "-1"]
    elif ValueType.CONTAINER in sorts:
        options += ["[]", '""', "[[]]"]
    else:
        options += ["None", "0", "False", "True", "[]", "1"]
    return [f"return {option}" for option in dict.fromkeys(options)]
