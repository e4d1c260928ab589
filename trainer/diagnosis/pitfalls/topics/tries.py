"""Holds the rules for tries: adding a word, branching, and knowing where a word ends."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.variables import all_assignments
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node


@repairs("prefix-taken-for-word", scope=RepairScope.TOPIC)
def ask_for_the_end_mark(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "Reaching a node proves only that some word goes through it."
    for mark in dict.fromkeys(_end_marks(code)):
        for statement in code.every(ast.Return):
            match value := statement.value:
                case ast.Constant(True):
                    for node in code.visible(statement):
                        yield repair(
                            statement, hint, replace_node(code, value, mark.replace("{}", node))
                        )
                case ast.Compare(reached, [ast.IsNot() | ast.NotEq()]) | ast.Call(
                    ast.Name("bool"), [reached]
                ):
                    ends = mark.replace("{}", code.operand(reached))
                    yield repair(
                        statement, hint, replace_node(code, value, f"{code.show(value)} and {ends}")
                    )


def _end_marks(code: ParsedCode) -> Iterator[str]:
    """Yields tests for the end of a word, in which `{}` stands for the node."""
    for _, target, value in all_assignments(code):
        if isinstance(target, ast.Attribute) and code.key(value) == "True":
            yield f"{{}}.{target.attr}"
        elif isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Constant):
            yield f"{code.show(target.slice)} in {{}}"
