"""Rewrites a reference in the learner's names, by how each variable is used and what it holds."""

import ast
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from trainer.splices import Splice, apply_splices
from trainer.syntax.alignment.statements import StatementMatcher, header, steps_in, tokens
from trainer.syntax.nodes import assignments, callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import assigned_locally, recursions
from trainer.syntax.rewriting import remove_statement, replace_node
from trainer.syntax.value_types import ValueType, type_of_name

Values = Mapping[str, set[tuple[int, str]]]
"""For each variable, the values that it took, each with the number of the input."""
Variable = tuple[ast.FunctionDef | None, str]
"""A name with the function that owns it. A field of `self` has none."""
FunctionPairs = list[tuple[ast.FunctionDef, ast.FunctionDef]]
_LEAST_SCORE = 0.42


class Program(NamedTuple):
    """A Program is parsed code with the values that its variables took on a few inputs."""

    code: ParsedCode
    values: Values


def paired_functions(mine: ParsedCode, theirs: ParsedCode) -> FunctionPairs:
    """Pairs the methods of one name, and then the helpers whose statements are most alike."""
    matcher = _matcher(mine, theirs)
    scored = [
        (matcher.match(own.body, other.body).score + 100 * _same_method(own, other), own, other)
        for own, other in product(mine.functions, theirs.functions)
    ]
    pairs: FunctionPairs = []
    for score, own, other in sorted(scored, key=lambda entry: -entry[0]):
        alike = score > 0.5 or len(mine.parameters(own)) == len(theirs.parameters(other))
        if (
            alike
            and "__init__" not in {own.name} ^ {other.name}
            and not any(own is a or other is b for a, b in pairs)
        ):
            pairs.append((own, other))
    return pairs


def likeness(mine: ParsedCode, theirs: ParsedCode) -> float:
    """Returns about the share of their statements that two programs have in common, names aside."""
    matcher = _matcher(mine, theirs)
    shared = sum(matcher.match(a.body, b.body).score for a, b in paired_functions(mine, theirs))
    return 2 * shared / max(1, sum(len(steps_in(code.every(ast.stmt))) for code in (mine, theirs)))


def in_learners_names(mine: Program, theirs: Program) -> ParsedCode:
    """A variable that has no counterpart keeps its name, unless the learner uses that name."""
    pairs, code = paired_functions(mine.code, theirs.code), theirs.code
    matcher = _matcher(mine.code, code)
    statements = [pair for own, other in pairs for pair in matcher.all_pairs(own.body, other.body)]
    names = _best_names(mine, theirs, pairs, statements)
    in_loops: dict[ast.stmt, dict[str, str]] = {
        other: dict(zip(*([n.id for n in find(s.target, ast.Name)] for s in (other, own))))
        for own, other in statements
        if isinstance(own, ast.For) and isinstance(other, ast.For)
        if len(find(own.target, ast.Name)) == len(find(other.target, ast.Name))
        if callee(own.iter) == callee(other.iter)
    }
    splices = []
    for node, variable in _occurrences(code):
        loops = (in_loops.get(loop, {}) for loop in code.loops_around(node))
        new = next((loop[variable[1]] for loop in loops if variable[1] in loop), None)
        new = new or names.get(variable) or _fresh(mine.code, variable[1])
        start, end = code.span(node)
        splices.append(
            Splice(start, start + len(node.arg) if isinstance(node, ast.arg) else end, new)
        )
    renamed = [s for s in splices if "." not in s.text or not _is_parameter(code, s)]
    renamed += _renamed_calls(mine.code, code, pairs)
    return _inlined(mine.code, ParsedCode(apply_splices(code.text, renamed) or code.text))


def _is_parameter(code: ParsedCode, splice: Splice) -> bool:
    return any(code.span(node)[0] == splice.start for node in code.every(ast.arg))


@lru_cache(maxsize=4)
def _matcher(mine: ParsedCode, theirs: ParsedCode) -> StatementMatcher:
    """Compares statements with their variables blanked out."""
    codes = {statement: code for code in (mine, theirs) for statement in code.every(ast.stmt)}
    blanks = {code: _blanks(code) for code in (mine, theirs)}
    return StatementMatcher(
        lambda s: (
            [blanks[codes[s]].get(word, word) for word in tokens(header(codes[s], s))]
            if s in codes
            else []
        )
    )


def _blanks(code: ParsedCode) -> dict[str, str]:
    helpers = {f"{owner}{f.name}": "()" for f in code.functions for owner in ("", "self.")}
    return {name: "_" for _, (_, name) in _occurrences(code)} | helpers


def _same_method(own: ast.FunctionDef, other: ast.FunctionDef) -> bool:
    return len({function.name.replace("_", "").lower() for function in (own, other)}) == 1


def _occurrences(code: ParsedCode) -> Iterator[tuple[ast.expr | ast.arg, Variable]]:
    owned = {f: {*assigned_locally(code, f), *code.parameters(f)} for f in code.functions}
    for node in code.nodes:
        if isinstance(node, ast.Attribute) and code.key(node) in code.fields:
            yield node, (None, code.key(node))
        elif isinstance(node, ast.Name | ast.arg):
            name = node.id if isinstance(node, ast.Name) else node.arg
            owners = (a for a in code.ancestors(node) if name in owned.get(a, ()))  # type: ignore[call-overload]
            if isinstance(owner := next(owners, None), ast.FunctionDef):
                yield node, (owner, name)


def _uses(code: ParsedCode) -> dict[str, Counter[object]]:
    """Counts, for each variable, the tokens that stand around it."""
    blanks, uses = _blanks(code), defaultdict[str, Counter[object]](Counter)
    for statement in code.every(ast.stmt):
        words = ["", "", *tokens(header(code, statement)), "", ""]
        blank = [blanks.get(word, word) for word in words]
        for i in (i for i, word in enumerate(blank) if word == "_"):
            before, after = tuple(blank[i - 2 : i]), tuple(blank[i + 1 : i + 3])
            uses[words[i]].update([(before, 0), (0, after), (before[1], after[0]), (i, *blank)])
    return uses


def _best_names(
    mine: Program,
    theirs: Program,
    functions: FunctionPairs,
    statements: list[tuple[ast.stmt, ast.stmt]],
) -> dict[Variable, str]:
    own_uses, their_uses = _uses(mine.code), _uses(theirs.code)
    votes = Counter[tuple[str, str]]()
    for own, other in statements:
        one, two = tokens(header(mine.code, own)), tokens(header(theirs.code, other))
        votes.update(set(zip(two, one)) if len(one) == len(two) else zip(two[:1], one[:1]))
    scores: dict[tuple[Variable, str], float] = {}
    counterparts = {other: own for own, other in functions}
    for variable in dict.fromkeys(variable for _, variable in _occurrences(theirs.code)):
        owner, name = variable
        home = counterparts.get(owner) if owner else None
        visible = mine.code.visible(home) if home else list(own_uses)
        if owner and home and name in theirs.code.parameters(owner):
            visible = (
                visible if _passes_on(theirs.code, owner, name) else mine.code.parameters(home)
            )
        for candidate in visible:
            held, other_held = mine.values.get(candidate, set()), theirs.values.get(name, set())
            types = {type_of_name(mine.code, candidate), type_of_name(theirs.code, name)}
            scores[variable, candidate] = (
                _cosine(own_uses[candidate], their_uses[name])
                + 0.7 * len(held & other_held) / max(1, len(held | other_held))
                + 0.15 * min(3, votes[name, candidate])
                + 0.2 * (candidate == name)
                - 0.4 * (len(types - {ValueType.UNKNOWN}) > 1)
            )
        if owner and home and name in (given := theirs.code.parameters(owner)):
            taken = mine.code.parameters(home)
            for place, candidate in enumerate(taken):
                in_place = len(taken) == len(given) and place == given.index(name)
                scores[variable, candidate] += 0.3 + in_place * (
                    0.2 + 3 * _same_method(home, owner)
                )
    names: dict[Variable, str] = {}
    for (variable, candidate), score in sorted(scores.items(), key=lambda entry: -entry[1]):
        rivals = (v for v, name in names.items() if name == candidate)
        clashes = any(_share_scope(theirs.code, variable, rival) for rival in rivals)
        if score >= _LEAST_SCORE and variable not in names and not clashes:
            names[variable] = candidate
    return names


def _share_scope(code: ParsedCode, one: Variable, other: Variable) -> bool:
    """A helper's parameter may hide a variable of the function around it, as `root` often does."""
    (first, _), (second, _) = one, other
    if first is second or not first or not second:
        return True
    inner, name = one if code.within(first, second) else other
    nested = code.within(first, second) or code.within(second, first)
    return nested and bool(inner) and name not in code.parameters(inner or first)


def _cosine(one: Counter[object], other: Counter[object]) -> float:
    return len(one.keys() & other.keys()) / math.sqrt(max(1, len(one) * len(other)))


def _fresh(mine: ParsedCode, name: str) -> str:
    return f"self.{mine.fresh_name(name[5:])}" if "." in name else mine.fresh_name(name)


def _inlined(mine: ParsedCode, code: ParsedCode) -> ParsedCode:
    """Writes out a size, or a value that only the next line reads, if the learner has no such name.

    A borrowed line then needs no other with it.
    """
    splices: list[Splice] = []
    for statement in code.every(ast.Assign):
        pairs = [(code.key(target), value) for target, value in assignments(statement)]
        reads = {
            name: [n for n in code.every(ast.Name) if n.id == name and isinstance(n.ctx, ast.Load)]
            for name, _ in pairs
        }
        following = [
            getattr(s, "test", getattr(s, "iter", s)) for s in code.following(statement)[:1]
        ]
        if following and all(
            name.isidentifier()
            and mine.fresh_name(name) == name
            and sum(n.id == name for n in code.every(ast.Name)) == len(reads[name]) + 1
            and (
                (callee(value) == "len" and not code.loops_around(statement))
                or (len(reads[name]) == 1 and code.within(reads[name][0], following[0]))
            )
            for name, value in pairs
        ):
            own = [replace_node(code, n, code.show(v)) for name, v in pairs for n in reads[name]]
            own.append(remove_statement(code, statement))
            splices += own if apply_splices(code.text, [*splices, *own]) else []
    return ParsedCode(apply_splices(code.text, splices) or code.text) if splices else code


def _passes_on(code: ParsedCode, function: ast.FunctionDef, name: str) -> bool:
    """Says whether a parameter is the same in every call, so that it could be an outer variable."""
    return not any(r.function is function and r.changes(name) for r in recursions(code))


def _renamed_calls(mine: ParsedCode, code: ParsedCode, pairs: FunctionPairs) -> Iterator[Splice]:
    """Calls the learner's helper, and hands on any parameters that the reference's does without."""
    for own, other in pairs:
        prefix = "self." * isinstance(mine.parent[own], ast.ClassDef)
        wanted, given = mine.parameters(own), code.parameters(other)
        outer = [name for name in wanted if name in mine.parameters(pairs[0][0])]
        for call in (c for c in code.every(ast.Call) if callee(c) == other.name and c.args):
            if code.key(call.func) in (other.name, f"self.{other.name}"):
                yield Splice(*code.span(call.func), prefix + own.name)
                extra = outer if len(wanted) - len(outer) == len(given) == len(call.args) else []
                for name in extra:
                    place = sum(each not in extra for each in wanted[: wanted.index(name)])
                    if place < len(call.args):
                        start = code.span(call.args[place])[0]
                        yield Splice(start, start, f"{name}, ")
                    else:
                        end = code.span(call)[1] - 1
                        yield Splice(end, end, f", {name}")
        start = code.text.index(other.name, code.span(other)[0])
        yield Splice(start, start + len(other.name), own.name)
