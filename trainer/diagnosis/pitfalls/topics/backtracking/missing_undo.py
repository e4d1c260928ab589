"""Holds the rules for a choice that is undone nowhere, on only some exits, or wrongly."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.variables import changed_in
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.inverses import Inverse, inverses
from trainer.syntax.nodes import callee, find, position
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import assigned_locally, changed_by, collectors, memos, recursions
from trainer.syntax.rewriting import (
    insert_after,
    insert_before,
    remove_statement,
    replace_statement,
)

_EXITS = (ast.Return, ast.Continue, ast.Break)
_MOST_CHANGES = 5


@dataclass(frozen=True, eq=False)
class _StateChange:
    """A _StateChange is a statement that changes something ahead of a recursive call."""

    statement: ast.stmt
    name: str
    inverses: list[Inverse]
    rest: list[ast.stmt]
    """What follows it in its block."""
    recursing: list[ast.stmt]
    """Those of `rest` that recurse."""
    undos: list[ast.stmt]
    """The later statements that change the same thing, and so may be meant to take it back."""


@evidence("missing-undo")
def never_changed_back(code: ParsedCode, failure: Failure) -> Evidence | None:
    if failure.shows("too-slow", "runaway-recursion", "other-error"):
        return None
    for change in _changes(code):
        function = code.function_of(change.statement)
        assert function
        match change.statement:
            case ast.Expr(ast.Call(ast.Attribute(_, "append" | "add"))):
                pass
            case ast.Assign([ast.Subscript()], ast.Constant()):
                pass
            case _:
                continue
        later = (s for s in code.own(function, ast.Expr) if s.lineno > change.recursing[0].lineno)
        helped = any(callee(s.value) in _helpers(code) for s in later)
        copied = function in (
            r.function for r in recursions(code) if _copies(code, r.calls, change)
        )
        if not (
            change.undos or helped or copied or change.name in assigned_locally(code, function)
        ):
            seen = f"`{change.name}` is changed before a recursive call, and never changed back."
            return Evidence(seen, change.statement, _hint([change]))
    return None


@repairs("missing-undo", scope=RepairScope.TOPIC)
def add_the_undo(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    blocks: dict[ast.stmt, list[_StateChange]] = {}
    for change in _changes(code):
        blocks.setdefault(change.recursing[0], []).append(change)
    pending = [[c for c in block if not c.undos][:_MOST_CHANGES] for block in blocks.values()]
    groups = list(filter(None, pending))
    for group in groups:
        for size in range(1, len(group) + 1):
            for part in combinations(group, size):
                yield from _in_mirror_order(code, list(part), blocks[part[0].recursing[0]])
                for splices in _placements(code, list(part)):
                    yield repair(part[0].statement, _hint(list(part)), *splices)
    if len(groups) > 1:
        for pick in (0, -1):
            everywhere = (_placed(code, g, _firsts(g), g[-1].recursing[pick], []) for g in groups)
            splices = [splice for group in everywhere for splice in group]
            yield repair(groups[0][0].statement, _hint(groups[0]), *splices)
    for block in blocks.values():
        undone = [change for change in block if change.undos]
        for group in (*([change] for change in undone), *([undone] * (len(undone) > 1))):
            yield from _on_early_exits(code, group)
            yield from _corrected_undos(code, group)


@repairs("missing-undo", scope=RepairScope.TOPIC)
def complete_the_helper(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Completes a helper that undoes only a part of what another helper does."""
    helpers = {function.name: function for function in code.functions}
    for change in _changes(code):
        doer = helpers.get(callee(getattr(change.statement, "value", change.statement)))
        called = (callee(s.value) for rest in change.rest for s in find(rest, ast.Expr))
        for undoer in (helpers[name] for name in called if name in _helpers(code)):
            undone = changed_in(code, undoer)
            for step in doer.body if doer and doer is not undoer else ():
                for name in set(changed_by(code, step)[:1]) - undone:
                    hint = (
                        f"This line changes `{name}`, and `{undoer.name}` does not take that back."
                    )
                    for inverse in inverses(code, step):
                        yield repair(
                            step, hint, insert_after(code, undoer.body[-1], *inverse.lines)
                        )


@repairs("missing-undo")
def put_back_a_rejected_item(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Puts an item back in a loop, with no recursion, that takes items out until one fits."""
    hint = "This line takes an item out to try it, and nothing puts it back if it does not fit."
    for take in code.every(ast.Assign):
        if callee(take.value) == "pop" and code.loops_around(take):
            for trial in code.following(take):
                if isinstance(trial, ast.If) and isinstance(trial.body[-1], ast.Break):
                    for inverse in inverses(code, take):
                        yield repair(take, hint, insert_after(code, trial, *inverse.lines))


def _hint(group: list[_StateChange]) -> str:
    names = list(dict.fromkeys(f"`{change.name}`" for change in group))
    also = f" The same goes for {' and '.join(names[1:])}." if names[1:] else ""
    return f"This line changes {names[0]}, and nothing takes that back after the call.{also}"


def _helpers(code: ParsedCode) -> set[str]:
    return {f.name for f in code.functions} - {r.function.name for r in recursions(code)}


def _copies(code: ParsedCode, calls: list[ast.Call], change: _StateChange) -> bool:
    given = (code.key(part) for call in calls for part in call.args)
    return any(change.name in text and text != change.name for text in given)


def _changes(code: ParsedCode) -> list[_StateChange]:
    found = recursions(code)
    calls = {call for recursion in found for call in (*recursion.calls, *recursion.starts)}
    tables = {
        name for r in found for name in collectors(code, r) & _returned(code) | memos(code, r)
    }

    def recurses(statement: ast.stmt) -> bool:
        return not isinstance(statement, ast.FunctionDef) and bool(calls & set(ast.walk(statement)))

    changes = []
    for function in code.functions:
        statements = code.own(function, ast.stmt)
        is_recursive = any(recursion.function is function for recursion in found)
        for statement in statements:
            rest = code.following(statement)
            recursing = list(filter(recurses, rest))
            if (
                not recursing
                or recurses(statement)
                or not (is_recursive or code.loops_around(statement))
            ):
                continue
            names = _names(code, statement)
            if names and names[0] not in tables and (options := inverses(code, statement)):
                later = (s for s in statements if position(s) > position(statement))
                alike = [s for s in later if _may_undo(code, s, statement) and not recurses(s)]
                changes.append(_StateChange(statement, names[0], options, rest, recursing, alike))
    return changes


def _returned(code: ParsedCode) -> set[str]:
    return {code.key(node) for s in code.every(ast.Return) for node in find(s, ast.expr)}


def _names(code: ParsedCode, statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.Expr) and callee(statement.value) in _helpers(code):
        helper = next(f for f in code.functions if f.name == callee(statement.value))
        return [name for inner in code.own(helper, ast.stmt) for name in changed_by(code, inner)][
            ::-1
        ]
    return [name for inner in find(statement, ast.stmt) for name in changed_by(code, inner)]


def _may_undo(code: ParsedCode, later: ast.stmt, change: ast.stmt) -> bool:
    """Says whether `later` changes the same thing, other than by appending or adding again."""
    if isinstance(later, ast.If) or code.within(later, change):
        return False
    if isinstance(later, ast.For) != isinstance(change, ast.For):
        return False
    methods = {callee(getattr(statement, "value", statement)) for statement in (later, change)}
    repeats = len(methods) == 1 and methods <= {"append", "add"}
    return not repeats and bool(set(_names(code, later)) & set(_names(code, change)))


def _firsts(group: list[_StateChange]) -> list[Inverse]:
    return [change.inverses[0] for change in group]


def _in_mirror_order(
    code: ParsedCode, group: list[_StateChange], block: list[_StateChange]
) -> Iterator[Edit]:
    """Places the undo after those of the changes that were made later, as a reader expects."""
    last = group[-1]
    later = [undo for change in block[block.index(last) + 1 :] for undo in change.undos[:1]]
    if beside := [undo for undo in later if undo in last.rest]:
        splices = _placed(code, group, _firsts(group), max(beside, key=position), [])
        yield repair(group[0].statement, _hint(group), *splices)


def _placements(code: ParsedCode, group: list[_StateChange]) -> Iterator[list[Splice]]:
    """Yields placements of the likeliest inverses, and then of each change's others in turn."""
    choices = [_firsts(group)]
    for index, change in enumerate(group):
        choices += [
            [*choices[0][:index], other, *choices[0][index + 1 :]] for other in change.inverses[1:]
        ]
    last = group[-1]
    for chosen in choices:
        for recursing in reversed(last.recursing):
            yield _placed(code, group, chosen, recursing, [])
            for exits in _exit_sets(code, last.rest[: last.rest.index(recursing) + 1], recursing):
                yield _placed(code, group, chosen, recursing, exits)


def _placed(
    code: ParsedCode,
    group: list[_StateChange],
    chosen: list[Inverse],
    recursing: ast.stmt,
    exits: list[ast.stmt],
) -> list[Splice]:
    lines = [line for inverse in reversed(chosen) for line in inverse.lines]
    setups = [insert_before(code, c.statement, *i.setup) for c, i in zip(group, chosen) if i.setup]
    returns = isinstance(recursing, ast.Return)
    undo = (
        _before_exit(code, recursing, lines) if returns else insert_after(code, recursing, *lines)
    )
    return [*setups, undo, *(_before_exit(code, leave, lines) for leave in exits)]


def _before_exit(code: ParsedCode, leave: ast.stmt, lines: list[str]) -> Splice:
    value = getattr(leave, "value", None)
    if value is None or isinstance(value, ast.Constant | ast.Name):
        return insert_before(code, leave, *lines)
    result = code.fresh_name("result")
    first, *more = code.statement_lines(leave)
    return replace_statement(
        code, leave, f"{result} ={first[len('return') :]}", *more, *lines, f"return {result}"
    )


def _exit_sets(
    code: ParsedCode, stretch: list[ast.stmt], but: ast.stmt
) -> Iterator[list[ast.stmt]]:
    """Yields the ways out of some statements: each alone, those that are no success, and all."""
    exits: list[ast.stmt] = [
        leave
        for statement in stretch
        for leave in find(statement, ast.stmt)
        if isinstance(leave, _EXITS) and leave is not but
        if isinstance(leave, ast.Return) or code.loops_around(leave) == code.loops_around(statement)
    ]
    failures = [leave for leave in exits if code.key(leave) != "return True"]
    options = [*((leave,) for leave in exits), tuple(failures), tuple(exits)]
    yield from (list(option) for option in dict.fromkeys(options) if option)


def _on_early_exits(code: ParsedCode, group: list[_StateChange]) -> Iterator[Edit]:
    rest = group[-1].rest
    undos = [next((undo for undo in change.undos if undo in rest), None) for change in group]
    if not (found := sorted(set(filter(None, undos)), key=position)):
        return
    lines = [line for undo in found for line in code.statement_lines(undo)]
    for exits in _exit_sets(code, rest[: rest.index(found[0])], found[0]):
        names = " and ".join(dict.fromkeys(f"`{change.name}`" for change in group))
        hint = f"This way out skips the undo, and leaves {names} changed."
        yield repair(exits[0], hint, *(_before_exit(code, leave, lines) for leave in exits))


def _corrected_undos(code: ParsedCode, group: list[_StateChange]) -> Iterator[Edit]:
    """Corrects an undo that is the wrong one, in the wrong place, or in another branch."""
    undos = list(dict.fromkeys(change.undos[0] for change in group))
    hint = f"This line is meant to take back the change to `{group[0].name}`, but does not."
    if len(group) == 1:
        for inverse in group[0].inverses:
            if not inverse.setup:
                yield repair(undos[0], hint, replace_statement(code, undos[0], *inverse.lines))
    hint = f"This line does not take back the change to `{group[0].name}` at the right moment."
    for splices in _placements(code, group):
        if not any(undo in group[-1].rest for undo in undos) or len(group[-1].recursing) > 1:
            yield repair(group[0].statement, _hint(group), *splices)
        # Remembering the old value also covers for a call that should have ended sooner.
        remembers = any(splice.start < code.span(group[-1].statement)[1] for splice in splices)
        yield repair(
            undos[0], hint, *splices, *(remove_statement(code, s) for s in undos), broad=remembers
        )
