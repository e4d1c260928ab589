"""Takes the base cases of a problem's references, and puts them into a learner's own names."""

import ast
import re
from collections.abc import Iterator
from itertools import islice, product

from trainer.catalog.reference import load_reference
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.topics.backtracking.base_cases.from_variables import answer_names
from trainer.syntax.base_cases import is_base_case
from trainer.syntax.nodes import assignments, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, assigned_locally, collectors, recursions
from trainer.syntax.value_types import ValueType, type_of_name

_MOST_MAPPINGS, _MOST_TRIED = 16, 2_000


def base_cases_from_references(
    code: ParsedCode, recursion: Recursion, failure: Failure
) -> Iterator[list[str]]:
    """Yields the lines of each `if`, with the likeliest mapping of the reference's names first."""
    for approach in load_reference(failure.problem).accepted:
        reference = ParsedCode(approach.source)
        for theirs in recursions(reference):
            inputs = dict(zip(failure.inputs(reference), failure.inputs(code)))
            roles = _roles(reference, theirs), _roles(code, recursion)
            for written in (s for s in theirs.function.body if is_base_case(theirs, s)):
                base_case = _without_locals(reference, theirs, written)
                bound = {
                    n for each in find(base_case, ast.comprehension) for n in names_in(each.target)
                }
                names = [name for name in roles[0] if name in names_in(base_case) - bound]
                choices = [_likely(name, *roles, inputs) for name in names]
                mappings = islice(product(*(enumerate(c) for c in choices)), _MOST_TRIED)
                distinct = [r for r in mappings if len({name for _, name in r}) == len(r)]
                distinct.sort(key=lambda mapping: sum(rank for rank, _ in mapping))
                for mapping in distinct[:_MOST_MAPPINGS]:
                    yield _renamed(base_case, {old: new for old, (_, new) in zip(names, mapping)})


Roles = dict[str, tuple[str, ValueType]]


def _roles(code: ParsedCode, recursion: Recursion) -> Roles:
    function = recursion.function
    answers = collectors(code, recursion) | set(answer_names(code, recursion))
    own = assigned_locally(code, function)
    roles = {}
    for name in (name for name in code.visible(function) if name not in own):
        moves = name in recursion.parameters and recursion.changes(name)
        role = "moving" if moves else "answers" if name in answers else "fixed"
        roles[name] = role, type_of_name(code, name)
    for helper in (f for f in code.functions if not code.within(function, f)):
        is_method = isinstance(code.parent[helper], ast.ClassDef)
        roles[f"self.{helper.name}" if is_method else helper.name] = "helper", ValueType.UNKNOWN
    return roles


def _likely(name: str, theirs: Roles, ours: Roles, inputs: dict[str, str]) -> list[str]:
    """Returns the learner's names that could play the role of the reference's `name`."""
    if theirs[name][0] == "fixed" and inputs.get(name) in ours:
        return [inputs[name]]
    role, value_type = theirs[name]
    fitting = [
        other
        for other, (its_role, its_type) in ours.items()
        if role == its_role or {role, its_role} == {"moving", "fixed"}
        if value_type is its_type or ValueType.UNKNOWN in (value_type, its_type)
    ]
    place = [other for other in theirs if theirs[other][0] == role].index(name)
    alike = [other for other in fitting if ours[other][0] == role]
    alike.sort(key=lambda other: abs(fitting.index(other) - place))
    return [*alike, *(other for other in fitting if other not in alike)]


def _without_locals(code: ParsedCode, recursion: Recursion, base_case: ast.stmt) -> ast.stmt:
    """Returns the base case with each earlier local variable replaced by its value."""
    body = recursion.function.body
    pairs = (pair for statement in body[: body.index(base_case)] for pair in assignments(statement))
    values = {code.key(target): code.operand(value) for target, value in pairs}
    return ast.parse(_substituted(base_case, values)).body[0]


def _substituted(base_case: ast.stmt, names: dict[str, str]) -> str:
    word = r"'[^']*'|(?<![\w.])\w+"
    return re.sub(word, lambda found: names.get(found[0], found[0]), ast.unparse(base_case))


def _renamed(base_case: ast.stmt, names: dict[str, str]) -> list[str]:
    text = _substituted(base_case, names)
    return re.sub(r"(?m)^(?:    )+", lambda gap: "\t" * (len(gap[0]) // 4), text).split("\n")
