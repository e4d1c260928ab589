"""Holds the rules for hash tables: what goes into them, when, and how they are searched."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import calls, method_calls, reads_of
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import changed_by
from trainer.syntax.rewriting import (
    insert_after,
    insert_before,
    move_statement,
    replace_node,
    replace_operator,
)
from trainer.syntax.splices import Splice

_SCANS = "This line walks a list from its start, on every turn of a loop."
_FORGETS = "This line records that a value occurs, and loses how often."
_COLLIDES = "Different things can come out of this line as the same key."
_REPEATING = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@repairs("store-before-lookup", scope=RepairScope.TOPIC)
def look_back_first(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The current item goes in here, before the question about the earlier ones is asked."
    for statement in code.every(ast.stmt):
        if isinstance(statement, ast.Assign) and not find(statement.targets[0], ast.Subscript):
            continue
        for table in changed_by(code, statement) if code.loops_around(statement) else ():
            later = code.following(statement)
            readers = [
                s for s in later if reads_of(code, s, table) and _looks_up(code, s, statement)
            ]
            if readers:
                yield repair(
                    statement, hint, *move_statement(code, statement, readers[-1], after=True)
                )


def _looks_up(code: ParsedCode, reader: ast.stmt, assignment: ast.stmt) -> bool:
    """Says whether `reader` looks an item up, or copies a running total into a cell."""
    if isinstance(assignment, ast.AugAssign) and isinstance(assignment.target, ast.Name):
        return any(isinstance(part.ctx, ast.Store) for part in find(reader, ast.Subscript))
    tests = find(reader, ast.Compare)
    return any(isinstance(t.ops[0], ast.In | ast.NotIn) for t in tests) or bool(
        calls(reader, "get")
    )


@evidence("linear-lookup")
def scans_in_a_loop(code: ParsedCode, failure: Failure) -> Evidence | None:
    for site, _ in _scans(code, failure):
        return Evidence("A list is searched from its start inside a loop.", site, _SCANS)
    return None


@repairs("linear-lookup", scope=RepairScope.ALL)
def use_a_hash_table(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for site, items in _scans(code, failure):
        name = code.key(items)
        loops = code.loops_around(site)
        outermost = loops[-1] if loops else code.statement_of(site)
        if isinstance(site, ast.Call) and callee(site) == "count":
            counts = code.fresh_name("counts")
            same = [c for c, of in method_calls(outermost, "count") if code.key(of) == name]
            lookups = (replace_node(code, c, f"{counts}[{code.show(c.args[0])}]") for c in same)
            tally = insert_before(code, outermost, f"{counts} = Counter({name})")
            yield repair(site, _SCANS, tally, *lookups)
        elif isinstance(site, ast.Compare):
            ends = [
                code.span(c.func)[1]
                for c, of in method_calls(code.tree, "append")
                if code.key(of) == name
            ]
            adds = [Splice(end - len("append"), end, "add") for end in ends]
            for start in code.values_of(name)[:1]:
                inside = "" if code.key(start) in ("[]", "list()") else code.show(start)
                yield repair(start, _SCANS, replace_node(code, start, f"set({inside})"), *adds)
            yield repair(
                site, _SCANS, insert_before(code, outermost, f"{name} = set({name})"), *adds
            )
            members = code.fresh_name("members")
            made = insert_before(code, outermost, f"{members} = set({name})")
            yield repair(site, _SCANS, made, replace_node(code, items, members))


def _scans(code: ParsedCode, failure: Failure) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yields each search of a list inside a loop, with the list."""
    for node in code.every(ast.expr) if failure.shows("too-slow") else ():
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [items]) | ast.Call(
                ast.Attribute(items, "count" | "index"), [_]
            ):
                repeats = any(isinstance(outer, _REPEATING) for outer in code.around(node))
                if repeats and _is_long_list(code, failure, items):
                    yield node, items


def _is_long_list(code: ParsedCode, failure: Failure, items: ast.expr) -> bool:
    given = failure.inputs(code)
    if isinstance(items, ast.Subscript) and isinstance(items.slice, ast.Slice):
        return code.key(items.value) in given
    values = code.values_of(code.key(items))
    if not values:
        return code.key(items) in given
    return all(
        isinstance(value, ast.ListComp)
        or callee(value) in ("list", "sorted")
        or code.key(value) in ("[]", *given)
        for value in values
    )


@repairs("set-loses-counts")
def keep_the_copies(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    sets = [call for call in calls(code.tree, "set", "frozenset") if len(call.args) == 1]
    for form in ("{}", "sorted({})", "Counter({})", "tuple(sorted({}))"):
        unwrapped = [(c, replace_node(code, c, form.format(code.show(c.args[0])))) for c in sets]
        yield from repair_each_then_all(_FORGETS, unwrapped)
    for node in code.nodes:
        match node:
            case ast.Assign([ast.Subscript() as cell], ast.Constant(1) as one):
                if code.key(cell.value) not in _counted(code):
                    yield repair(node, _FORGETS, replace_operator(code, cell, one, "+="))
                    before = f"{code.show(cell.value)}.get({code.key(cell.slice)}, 0)"
                    yield repair(node, _FORGETS, replace_node(code, one, f"{before} + 1"))
            case ast.DictComp(_, ast.Constant(1), [ast.comprehension(_, items)]) | ast.Call(
                ast.Attribute(_, "fromkeys"), [items, ast.Constant(1)]
            ):
                yield repair(
                    node, _FORGETS, replace_node(code, node, f"Counter({code.show(items)})")
                )
            case ast.Call(ast.Name("int"), [ast.Compare(item, [ast.In()], [items])]):
                count = f"{code.operand(items)}.count({code.show(item)})"
                yield repair(node, _FORGETS, replace_node(code, node, count))


@repairs("set-loses-counts")
def count_down_each_copy(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Counts the copies down, in a loop that only asks whether each item is present."""
    spent = (s for s in code.every(ast.AugAssign) if isinstance(s.op, ast.Sub))
    with_counts = {name for statement in spent for name in changed_by(code, statement)}
    for loop in code.every(ast.For):
        for check in loop.body:
            match check:
                case ast.If(ast.Compare(item, [ast.NotIn()], [stock]) as test, [ast.Return()], []):
                    if code.key(stock) in with_counts:
                        continue
                    counts = code.fresh_name("counts")
                    left = f"{counts}[{code.show(item)}]"
                    sets = [v for v in code.values_of(code.key(stock)) if callee(v) == "set"]
                    items = next(
                        (part for made in sets for part in getattr(made, "args", ())), stock
                    )
                    yield repair(
                        sets[0] if sets else test,
                        _FORGETS,
                        insert_before(code, loop, f"{counts} = Counter({code.show(items)})"),
                        replace_node(code, test, f"{left} == 0"),
                        insert_after(code, check, f"{left} -= 1"),
                    )


def _counted(code: ParsedCode) -> set[str]:
    raised = (s for s in code.every(ast.AugAssign) if isinstance(s.op, ast.Add))
    return {name for statement in raised for name in changed_by(code, statement)}


@evidence("colliding-key")
def adds_up_letters(code: ParsedCode, failure: Failure) -> Evidence | None:
    for node in code.nodes if not failure.verdict.crash else ():
        match node:
            case ast.AugAssign(ast.Name(), ast.Add(), ast.Call(ast.Name("ord"))) | ast.Call(
                ast.Name("sum"), [ast.GeneratorExp(ast.Call(ast.Name("ord")))]
            ):
                return Evidence("A key is made by adding up character codes.", node, _COLLIDES)
    return None


@repairs("colliding-key")
def keep_the_parts_apart(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for node in code.every(ast.expr):
        match node:
            case ast.Call(ast.Attribute(ast.Constant("") as glue, "join"), [parts]):
                if "str" in names_in(parts):
                    yield repair(node, _COLLIDES, replace_node(code, glue, '","'))
            case ast.Call(ast.Name("sum"), [parts]) if "ord" in names_in(parts):
                yield repair(
                    node, _COLLIDES, replace_node(code, node, f"tuple(sorted({code.show(parts)}))")
                )
            case ast.JoinedStr() | ast.Call(ast.Name("str"), [_]):
                for form in ('"(" + {}', '"(" + {} + ")"'):
                    yield repair(
                        node, _COLLIDES, replace_node(code, node, form.format(code.show(node)))
                    )


@evidence("delimiter-in-data")
def separator_in_the_input(code: ParsedCode, failure: Failure) -> Evidence | None:
    encoder, case = failure.entry(code), failure.verdict.case
    if not encoder or not case or calls(encoder, "len"):
        return None
    texts = list(_strings(case.args))
    for mark in code.own(encoder, ast.Constant):
        sign = mark.value if not isinstance(code.parent[mark], ast.Expr) else None
        if isinstance(sign, str) and sign and any(sign in text for text in texts):
            seen = f"The failing input holds {sign!r}, which your encoding gives a meaning."
            return Evidence(seen, mark, "The data may hold this text too.")
    return None


@repairs("delimiter-in-data")
def escape_both(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Adds the missing one of two escapes: of the escape character, or of the separator."""
    hint = "After this line, a character of the data can still be taken for one of yours."
    encoder = failure.entry(code)
    if not encoder:
        return
    signs = {n.value for n in code.own(encoder, ast.Constant) if isinstance(n.value, str)}
    for call, text in method_calls(encoder, "replace"):
        match call.args:
            case [ast.Constant(str(old)), ast.Constant(str(new))] if new[1:] == old:
                escape = new[0]
                if old != escape:
                    doubled = f"{code.operand(text)}.replace({escape!r}, {escape * 2!r})"
                    yield repair(call, hint, replace_node(code, text, doubled))
                for sign in sorted(s for s in signs if len(s) == 1 and s != escape == old):
                    escaped = f"{code.show(call)}.replace({sign!r}, {escape + sign!r})"
                    yield repair(call, hint, replace_node(code, call, escaped))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)
