"""Holds the rules for a recursive call that starts from the wrong index."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, changed_by, recursions
from trainer.syntax.rewriting import add_parameter, replace_node
from trainer.syntax.value_types import ValueType, type_of

_FROM_ZERO = "This loop starts again from the beginning, not from where the last choice left off."
_HINT = "The next level does not start from the right place for the choice just made."


@evidence("wrong-pointer")
def advances_the_start(code: ParsedCode, failure: Failure) -> Evidence | None:
    for recursion in recursions(code):
        swaps = any(len(changed_by(code, s)) > 1 for s in code.own(recursion.function, ast.Assign))
        helped = any(callee(call) == "swap" for call in code.own(recursion.function, ast.Call))
        for parameter in recursion.parameters if not (swaps or helped) else ():
            for given in recursion.arguments(parameter):
                starts = (_start_of(loop) for loop in code.loops_around(given))
                if names_in(given) == {parameter} and parameter in starts:
                    seen = "The call inside a loop moves on from the start index, not the loop's."
                    return Evidence(seen, given, _HINT)
    return None


@repairs("wrong-pointer", scope=RepairScope.TOPIC)
def from_the_chosen_index(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for recursion in recursions(code):
        for parameter in recursion.parameters:
            is_start = _is_start(code, recursion, parameter)
            for given in recursion.arguments(parameter):
                indices = _loop_indices(code, given)
                if is_start and indices:
                    yield from _repointed(code, failure, given, [*indices, parameter])
                    for new in (f"{parameter} + {indices[0]} + 1", f"{parameter} + {indices[0]}"):
                        if "enumerate(" in code.text:  # of the rest of the input, so from zero
                            yield repair(given, _HINT, replace_node(code, given, new))
                    if any("-1" in code.key(getattr(a, "iter", given)) for a in code.around(given)):
                        yield repair(given, _HINT, replace_node(code, given, f"{indices[0]} - 1"))
                elif indices and type_of(code, given) is ValueType.CONTAINER:
                    yield from _resliced(code, failure, given, parameter, indices)
        yield from _loops_from_zero(code, recursion)
    for pushed in code.every(ast.Tuple):
        if callee(code.parent[pushed]) == "append":
            starts = {_start_of(loop) for loop in code.loops_around(pushed)} - {""}
            indices = _loop_indices(code, pushed)
            for part in pushed.elts if starts else ():
                if code.key(offset(part)[0]) in {*starts, *indices}:
                    yield from _repointed(code, failure, part, indices)


@repairs("wrong-pointer")
def stay_or_advance(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Changes the index that is passed on, where the choice is to take an item or to skip it."""
    for recursion in recursions(code):
        for parameter in recursion.parameters:
            for given in recursion.arguments(parameter):
                rest, amount = offset(given)
                steps = code.key(rest) == parameter and amount in (0, 1)
                if steps and not code.loops_around(given) and _is_start(code, recursion, parameter):
                    yield from _repointed(code, failure, given, [parameter])


@repairs("wrong-pointer")
def keep_a_start(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Adds a start index where none is passed on, so that each answer comes in every order."""
    for recursion in recursions(code) if failure.shows("repeated-items", "extra-items") else ():
        for loop in filter(recursion.called_in, code.own(recursion.function, ast.For)):
            start, i = code.fresh_name("start"), code.fresh_name("index")
            match loop.iter:
                case ast.Call(ast.Name("range"), [end]):
                    i = code.show(loop.target)
                    header = [replace_node(code, loop.iter, f"range({start}, {code.show(end)})")]
                case ast.Name() | ast.Attribute():
                    rest = f"enumerate({code.show(loop.iter)}[{start}:], {start})"
                    target = code.span(loop.target)[0]
                    header = [Splice(target, target, f"{i}, "), replace_node(code, loop.iter, rest)]
                case _:
                    continue
            for passed in (i, f"{i} + 1"):
                threading = add_parameter(code, recursion, start, "0", passed)
                yield repair(loop, _FROM_ZERO, *header, *threading, broad=True)


def _start_of(loop: ast.AST) -> str:
    match loop:
        case ast.For(_, ast.Call(ast.Name("range"), [start, _, *_])):
            return getattr(offset(start)[0], "id", "")
    return ""


def _loop_indices(code: ParsedCode, node: ast.AST) -> list[str]:
    found = []
    for ancestor in code.around(node):
        for loop in getattr(ancestor, "generators", [ancestor]):
            if isinstance(loop, ast.For | ast.comprehension):
                found += [name.id for name in find(loop.target, ast.Name)[:1]]
            elif isinstance(loop, ast.While):
                stepped = {code.key(step.target) for step in find(loop, ast.AugAssign)}
                found += sorted(stepped & names_in(loop.test))
    return found


def _is_start(code: ParsedCode, recursion: Recursion, parameter: str) -> bool:
    """Says whether it starts a range or a slice, or is a plain index, and no grid coordinate."""
    for node in code.own(recursion.function, ast.Name):
        if node.id != parameter:
            continue
        parent = code.parent[node]
        place = parent if isinstance(parent, ast.BinOp) and offset(parent)[0] is node else node
        match code.parent[place]:
            case ast.Call(ast.Name("range"), [first, _, *_]) | ast.Slice(first) if first is place:
                return True
            case ast.Call(ast.Name("enumerate"), [_, first]) if first is place:
                return True
            case ast.Assign(_, value) if value is place:
                return True
            case ast.Subscript(ast.Name() | ast.Attribute(), index) as read if index is place:
                if not isinstance(code.parent[read], ast.Subscript) or not code.loops_around(read):
                    return True
            case ast.Call(ast.Attribute(_, "append"), [item]) if item is place:
                return True
    return False


def _is_slice_bounds_pitfall(
    code: ParsedCode, failure: Failure, old: ast.expr, name: str, step: int
) -> bool:
    """Says whether the index steps past the exclusive end of a slice, which is `slice-bounds`."""
    rest, amount = offset(old)
    ends = (piece.upper for piece in code.every(ast.Slice) if piece.upper)
    return (
        "slice-bounds" in failure.problem.pitfalls
        and code.key(rest) == name
        and amount > step
        and any(name in names_in(end) for end in ends)
    )


def _repointed(
    code: ParsedCode, failure: Failure, given: ast.expr, names: list[str]
) -> Iterator[Edit]:
    for name in names:
        for step in (1, 0):
            if not _is_slice_bounds_pitfall(code, failure, given, name, step):
                yield repair(
                    given, _HINT, replace_node(code, given, f"{name} + 1" if step else name)
                )
    for statement in (s for loop in code.loops_around(given) for s in find(loop, ast.Call)):
        if callee(statement) == "startswith" and isinstance(offset(given)[0], ast.Name):
            new = f"{code.show(offset(given)[0])} + len({code.show(statement.args[0])})"
            yield repair(given, _HINT, replace_node(code, given, new))


def _resliced(
    code: ParsedCode, failure: Failure, given: ast.expr, parameter: str, indices: list[str]
) -> Iterator[Edit]:
    """Corrects the slice, where the rest of the input is passed on in place of an index."""
    match given:
        case ast.Subscript(_, ast.Slice(ast.expr() as start, None)):
            if "slice-bounds" not in failure.problem.pitfalls or not names_in(start) & {*indices}:
                yield from _repointed(code, failure, start, indices)
        case ast.Name(name) if name == parameter and not failure.shows("aliased-rows"):
            for start_text in (f"{indices[0]} + 1", indices[0]):
                yield repair(given, _HINT, replace_node(code, given, f"{name}[{start_text}:]"))


def _loops_from_zero(code: ParsedCode, recursion: Recursion) -> Iterator[Edit]:
    for loop in code.own(recursion.function, ast.For):
        match loop.iter:
            case ast.Call(ast.Name("range"), [end] | [ast.Constant(), end]):
                for parameter in filter(recursion.changes, recursion.parameters):
                    new = f"range({parameter}, {code.show(end)})"
                    yield repair(loop, _FROM_ZERO, replace_node(code, loop.iter, new))
