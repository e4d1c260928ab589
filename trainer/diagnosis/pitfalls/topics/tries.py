"""Holds the rules for tries: adding a word, branching, and knowing where a word ends."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.variables import all_assignments
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import insert_after, replace_node, replace_statement


@repairs("child-overwritten", scope=RepairScope.TOPIC)
def keep_the_child(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This makes a new child even where one exists, and cuts off the words below it."
    classes = {"dict", *(made.name for made in code.every(ast.ClassDef))}
    for statement, child, value in all_assignments(code):
        is_new = callee(value) in classes or isinstance(value, ast.Dict)
        in_loop = isinstance(code.parent[statement], ast.For | ast.While)
        if is_new and in_loop and isinstance(child, ast.Subscript):
            absent = f"{code.show(child.slice)} not in {code.show(child.value)}"
            for test in (f"{code.show(child)} is None", absent):
                lines = f"if {test}:", f"\t{code.show(statement)}"
                yield repair(statement, hint, replace_statement(code, statement, *lines))


@repairs("first-branch-only", scope=RepairScope.TOPIC)
def try_every_branch(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The first branch decides here, even when it fails and another would match."
    for recursion in recursions(code):
        for statement in code.own(recursion.function, ast.Return):
            loops = code.loops_around(statement)
            if loops and statement.value and statement.value in recursion.calls:
                found = replace_statement(
                    code, statement, f"if {code.show(statement.value)}:", "\treturn True"
                )
                yield repair(statement, hint, found)
                yield repair(statement, hint, found, insert_after(code, loops[0], "return False"))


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
