"""Makes the edits that bring the learner's code closer to a reference in their own names."""

import ast
import builtins
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from trainer.splices import Splice
from trainer.syntax.alignment.statements import (
    Compound,
    StatementMatcher,
    bag,
    header,
    similarity,
    steps_in,
    tokens,
)
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.returns import ways_out
from trainer.syntax.rewriting import (
    insert_after,
    insert_before,
    negated,
    remove_statement,
    replace_node,
    replace_statement,
)

_MOST_LINES = 4
_ALIKE, _CLOSEST = 0.4, 3


class Alignment:
    """An Alignment pairs the learner's statements with those of one renamed reference."""

    def __init__(self, code: ParsedCode, reference: ParsedCode) -> None:
        self._code, self._reference = code, reference
        self._matcher = StatementMatcher(
            lambda s: tokens(header(code if s in code.parent else reference, s))
        )
        theirs = {function.name: function for function in reference.functions}
        self._functions = [(f, theirs[f.name]) for f in code.functions if f.name in theirs]
        shared = sum(self._matcher.match(a.body, b.body).score for a, b in self._functions)
        sizes = (len(steps_in(each.every(ast.stmt))) for each in (code, reference))
        self.likeness = 2 * shared / max(1, sum(sizes))
        self.differences = [e for pair in self._functions for e in self._in_function(*pair)]
        """Together they turn the paired functions into the reference's."""

    def single_edits(self) -> Iterator[Edit]:
        """Yields each difference, and then the reference's parts wherever else they could fit."""
        yield from self.differences
        code, reference = self._code, self._reference
        written = {code.key(statement) for statement in code.every(ast.stmt)}
        headers = {header(code, statement) for statement in code.every(ast.stmt)}
        for own, other in self._functions:
            mine = [s for s in steps_in(code.own(own, ast.stmt)) if not code.is_elif(s)]
            theirs = [s for s in steps_in(reference.own(other, ast.stmt)) if self._fits(s, own)]
            for donor in theirs:
                if reference.key(donor) not in written and len(self._lines(donor)) <= _MOST_LINES:
                    yield from self._placings(donor, mine)
            for donor in reference.own(other, ast.stmt):
                if isinstance(donor, Compound) and header(reference, donor) not in headers:
                    yield from self._wrappings(donor, own, mine)
            yield from self._expressions(own, other)

    # Where the two are paired

    def _in_function(self, own: ast.FunctionDef, other: ast.FunctionDef) -> Iterator[Edit]:
        taken, wanted = self._code.parameters(own), self._reference.parameters(other)
        if taken and len(wanted) > len(taken) and not (own.args.defaults or other.args.defaults):
            start, end = (
                self._code.span(own.args.args[-len(taken)])[0],
                self._code.span(own.args.args[-1])[1],
            )
            new = ", ".join(wanted)
            yield _borrowed(EditKind.STEP, 4, own, new, Splice(start, end, new))
        yield from self._in_block(own.body, other.body)

    def _in_block(self, mine: list[ast.stmt], theirs: list[ast.stmt]) -> Iterator[Edit]:
        own_steps, their_steps = steps_in(mine), steps_in(theirs)
        previous: ast.stmt | None = None
        for own, other in (*self._matcher.match(mine, theirs).pairs, (None, None)):
            cuts = [
                s.index(x) if x else len(s) for s, x in ((own_steps, own), (their_steps, other))
            ]
            dropped, added = own_steps[: cuts[0]], their_steps[: cuts[1]]
            own_steps, their_steps = own_steps[cuts[0] + 1 :], their_steps[cuts[1] + 1 :]
            yield from self._in_gap(dropped, added, own, previous or mine[-1])
            if own and other:
                yield from self._in_pair(own, other)
            previous = own

    def _in_gap(
        self,
        dropped: list[ast.stmt],
        added: list[ast.stmt],
        following: ast.stmt | None,
        last: ast.stmt,
    ) -> Iterator[Edit]:
        code = self._code
        added = [s for s in added if not isinstance(s, ast.Nonlocal) or self._declares(s)]
        if any(map(code.is_elif, (*dropped, following or last))):
            return
        if len(dropped) == 1 == len(code.block_of(dropped[0])) and added:
            yield self._replacing(dropped[0], *added)
            return
        for statement in dropped:
            yield slip(EditKind.STRAY, 2, statement, "", remove_statement(code, statement))
        anchor = following or [last, *dropped][-1]
        for donor in added:
            yield self._inserting(donor, anchor, after=not following, cost=2)

    def _declares(self, statement: ast.Nonlocal) -> bool:
        """Says whether the renamed reference still has the variables that it declares."""
        return set(statement.names) <= names_in(self._reference.tree)

    def _in_pair(self, own: ast.stmt, other: ast.stmt) -> Iterator[Edit]:
        code = self._code
        if not (isinstance(own, Compound) and isinstance(other, Compound)):
            parts = list(self._parts(own, other))
            if any(mine is own for mine, _ in parts) or len(parts) > 2:
                yield self._replacing(own, other)
                return
        elif type(own) is type(other):
            fields = ("target", "iter") if isinstance(own, ast.For) else ("test",)
            parts = [p for f in fields for p in self._parts(getattr(own, f), getattr(other, f))]
        else:
            parts, new = [], header(self._reference, other)
            end = code.span(own.iter if isinstance(own, ast.For) else own.test)[1]
            yield _borrowed(EditKind.STEP, 3, own, new, Splice(code.span(own)[0], end, new))
        for mine, theirs in parts:
            assert isinstance(mine, ast.expr) and isinstance(theirs, ast.expr)
            yield self._substituting(mine, self._reference.show(theirs), 2)
        if isinstance(own, Compound) and isinstance(other, Compound):
            yield from self._in_block(own.body, other.body)
            if own.orelse and other.orelse:
                yield from self._in_block(own.orelse, other.orelse)
            elif own.orelse:
                gone = Splice(code.span(own.body[-1])[1], code.span(own)[1], "")
                yield slip(EditKind.STRAY, 2, own.orelse[0], "", gone)
            elif other.orelse:
                lines = self._lines(other)
                start = next(i for i, line in enumerate(lines) if line.startswith("el"))
                splice = insert_after(code, own, *lines[start:])
                yield _borrowed(EditKind.MISSING, 2, own, "\n".join(lines[start:]), splice)

    def _parts(self, own: ast.AST, other: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Yields the smallest parts in which two nodes differ."""
        if self._code.key(own) == self._reference.key(other):
            return
        children = list(zip_longest(*map(ast.iter_child_nodes, (own, other))))
        outline = [
            (a, b)
            for a, b in children
            if not isinstance(a, ast.expr) or not isinstance(b, ast.expr)
        ]
        alike = type(own) is type(other) and all(
            type(a) is type(b) and not a._fields for a, b in outline
        )
        alike = alike and getattr(own, "attr", "") == getattr(other, "attr", "")
        inner = [
            p for a, b in children if alike and isinstance(a, ast.expr) for p in self._parts(a, b)
        ]
        yield from inner if inner and not isinstance(own, ast.JoinedStr) else [(own, other)]

    # Anywhere in the paired function

    def _placings(self, donor: ast.stmt, mine: list[ast.stmt]) -> Iterator[Edit]:
        in_loop = bool(self._reference.loops_around(donor))
        for statement in mine:
            if bool(self._code.loops_around(statement)) == in_loop:
                yield self._inserting(donor, statement, after=False, cost=3)
                if not self._code.following(statement):
                    yield self._inserting(donor, statement, after=True, cost=3)
        closest = sorted(mine, key=lambda statement: -self._matcher.alike(statement, donor))
        for statement in closest[:_CLOSEST]:
            if (statement.end_lineno or 0) - statement.lineno < _MOST_LINES:
                yield self._replacing(statement, donor)

    def _wrappings(
        self, donor: Compound, function: ast.FunctionDef, mine: list[ast.stmt]
    ) -> Iterator[Edit]:
        """Puts statements under the donor's test or loop, from one that is like its first."""
        code, opening = self._code, header(self._reference, donor)
        if not self._fits(donor.iter if isinstance(donor, ast.For) else donor.test, function):
            return
        for first in mine:
            if self._matcher.alike(first, donor.body[0]) >= _ALIKE and code.is_alone(first):
                block = [first, *code.following(first)]
                for leave in ways_out(code, first)[:3] if isinstance(donor, ast.If) else ():
                    assert isinstance(donor, ast.If)
                    test = f"if {negated(self._reference, donor.test)}:"
                    splice = insert_before(code, first, test, f"\t{leave}")
                    yield _borrowed(EditKind.GUARD, 2, first, f"{test} {leave}", splice)
                for count in {1, len(donor.body), len(block) - 1, len(block)} & {
                    *range(1, len(block) + 1)
                }:
                    lines = [f"\t{line}" for s in block[:count] for line in code.statement_lines(s)]
                    splice = replace_statement(code, first, f"{opening}:", *lines)
                    splice = splice._replace(
                        end=code.line_starts[block[count - 1].end_lineno or 0] - 1
                    )
                    yield _borrowed(EditKind.GUARD, 2, first, opening, splice)

    def _expressions(self, own: ast.FunctionDef, other: ast.FunctionDef) -> Iterator[Edit]:
        code, reference = self._code, self._reference
        donors = {
            reference.show(node): node
            for node in reference.own(other, ast.expr)
            if _is_compound_value(node) and self._fits(node, own)
        }
        bags = {text: bag(tokens(text)) for text in donors}
        tests = [t for t, node in donors.items() if _is_test(reference, node)]
        for node in code.own(own, ast.expr):
            whole = isinstance(code.parent[node], ast.Assign | ast.AugAssign | ast.Return)
            if isinstance(getattr(node, "ctx", None), ast.Store):
                continue
            if _is_compound_value(node) or whole:
                words = bag(tokens(code.key(node)))
                scores = {text: similarity(words, bags[text]) for text in donors}
                for text in sorted(donors, key=lambda text: -scores[text])[:_CLOSEST]:
                    if (0.1 if whole else _ALIKE) <= scores[text] < 1:
                        yield self._substituting(node, text, 3)
            for text in tests if code.is_condition(node) else ():
                if text not in code.key(node):
                    mine, added = (
                        code.operand(node, ast.And),
                        reference.operand(donors[text], ast.And),
                    )
                    yield self._substituting(node, text, 3)
                    for new in (f"{added} and {mine}", f"{mine} and {added}", f"{text} or {mine}"):
                        yield replace(self._substituting(node, new, 3), kind=EditKind.GUARD)

    def _fits(self, donor: ast.AST, function: ast.FunctionDef) -> bool:
        """Says whether it reads only variables that the learner has, or that it sets itself."""
        stored = {n.id for n in find(donor, ast.Name) if isinstance(n.ctx, ast.Store)}
        variables = {
            name for f in self._reference.functions for name in self._reference.locals_of(f)
        }
        needed = names_in(donor) & variables - stored - vars(builtins).keys()
        return needed <= set(self._code.visible(function))

    # Edits

    def _lines(self, *donors: ast.stmt) -> list[str]:
        lines = (line for donor in donors for line in self._reference.statement_lines(donor))
        lines = (re.sub(r"^elif", "if", line) if not i else line for i, line in enumerate(lines))
        return ["\t" * ((len(line) - len(line.lstrip())) // 4) + line.lstrip() for line in lines]

    def _inserting(self, donor: ast.stmt, at: ast.stmt, *, after: bool, cost: int) -> Edit:
        lines, place = self._lines(donor), insert_after if after else insert_before
        splice = place(self._code, at, *lines)
        edit = _borrowed(EditKind.MISSING, cost, at, "\n".join(lines), splice)
        block = self._code.block_of(at)
        earlier = (
            [] if after or isinstance(donor, ast.For | ast.While) else block[: block.index(at)][-1:]
        )
        return replace(
            edit,
            line=next(
                (s.lineno for s in earlier if isinstance(s, ast.Assign | ast.Expr)), edit.line
            ),
        )

    def _replacing(self, statement: ast.stmt, *donors: ast.stmt) -> Edit:
        lines = self._lines(*donors)
        splice = replace_statement(self._code, statement, *lines)
        return _borrowed(EditKind.STEP, 3, statement, "\n".join(lines), splice)

    def _substituting(self, node: ast.expr, text: str, cost: int) -> Edit:
        return _borrowed(EditKind.STEP, cost, node, text, replace_node(self._code, node, text))


def _borrowed(kind: EditKind, cost: int, at: ast.stmt | ast.expr, new: str, splice: Splice) -> Edit:
    return replace(slip(kind, cost, at, new, splice), borrowed=True)


def _is_compound_value(node: ast.expr) -> bool:
    simple = ast.Name | ast.Constant | ast.Attribute | ast.Slice | ast.Starred | ast.GeneratorExp
    return not isinstance(node, simple) and not isinstance(getattr(node, "ctx", None), ast.Store)


def _is_test(code: ParsedCode, node: ast.expr) -> bool:
    return code.is_condition(node) or isinstance(code.parent[node], ast.BoolOp)
