"""Finds the base cases of a recursion, and the places where another could go."""

import ast

from trainer.syntax.nodes import is_inert
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion


def is_base_case(recursion: Recursion, statement: ast.AST) -> bool:
    """Says whether it is a top-level `if` whose body returns, or could, without recursing."""
    return (
        isinstance(statement, ast.If)
        and statement in recursion.function.body
        and not any(map(recursion.called_in, (statement.test, *statement.body)))
    )


def base_case_places(code: ParsedCode, recursion: Recursion) -> list[ast.stmt]:
    """Returns the statements before which a base case may go, the likeliest first."""
    body = [statement for statement in recursion.function.body if not is_inert(statement)]
    leading = next((i for i, s in enumerate(body) if not is_base_case(recursion, s)), 0)
    recursing = next((i for i, s in enumerate(body) if recursion.called_in(s)), 0)
    return list(dict.fromkeys([body[leading], body[0], body[recursing]]))
