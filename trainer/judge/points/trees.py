"""This module reads accepted Java, C++, JavaScript or TypeScript for what a point forbids."""

import re
from functools import cached_property

from tree_sitter import Node

from trainer.catalog.problem import Point
from trainer.catalog.signature import Signature
from trainer.grammar.counting import Counting
from trainer.grammar.nodes import (
    Kind,
    around,
    kind_of,
    operator_of,
    part,
    parts,
)
from trainer.grammar.tree import Call, SyntaxTree
from trainer.grammar.variables import Variables
from trainer.judge.points.ends import are_ends_of
from trainer.judge.source import Source

_SIZE = re.compile(r"\b(length|size)\b")
_COPIES = re.compile(r"\.(clone|slice|toSorted|toReversed|map)\(|Arrays\.copyOf|structuredClone\(")
_MAKES_A_ROW = re.compile(r"new (\w+\[\]|\w*Array|vector|bitset)\((.*)\)$")


class ReachableTree:
    """All that is not test code: in a class or a function, but not in `main`."""

    def __init__(self, source: Source, signature: Signature) -> None:
        self._tree = tree = SyntaxTree(source.text, source.language)
        self._variables = Variables(tree)
        entries = {method.name for form in signature.forms for method in form.methods}
        self._nodes = tree.solution
        parameters = [variable for variable in self._variables.all if variable.is_parameter]
        self._inputs = {v.name for v in parameters if tree.functions.get(v.scope) in entries}
        self._derived = self._follow({v.name for v in parameters if tree.functions.get(v.scope)})
        self._is_square = any(str(kind).endswith("[][]") for kind in signature.types)

    @property
    def counted(self) -> Source:
        return Source(Counting(self._tree).text, self._tree.language)

    def breaks(self, point: Point) -> bool:
        named = [(self._python_name(text), operands) for text, operands in self._library_uses]
        sorts_input = any(name == "sort" and self._is_input(each) for name, each in named)
        return (
            any(
                name in point.no_calls
                or (name in point.no_calls_on_input and self._is_input(operands))
                for name, operands in named
            )
            or any(self._writes_or_computes(node, point) for node in self._nodes)
            or bool(point.only_as and not self._keeps_to_the_ends(point.only_as))
            or (point.keeps_input and (sorts_input or self._writes_to_input))
            or (point.constant_space and (self._copies or any(n == "dict" for n, _ in named)))
        )

    @cached_property
    def _calls(self) -> list[Call]:
        found = (self._tree.calls.get(node) for node in self._nodes)
        return [call for call in found if call and not self._tree.is_own(call)]

    @cached_property
    def _library_uses(self) -> list[tuple[str, list[Node]]]:
        """Each call with its owner and first argument. A C++ variable is made by declaring it."""
        tree, reached = self._tree, self._tree.in_solution
        uses = [(c.text, [*filter(None, [c.owner]), *c.arguments[:1]]) for c in self._calls]
        for variable in self._variables.all if tree.language == "cpp" else ():
            if variable.node in reached and not variable.is_parameter and variable.node.parent:
                kind = re.sub(r"<.*", "", self._variables.written_type(variable))
                given = tree.show(variable.node.parent).partition(variable.name)[2].strip(" ()")
                is_made = not tree.show(variable.node.parent).startswith("&")
                uses += [(f"new {kind}({given})", parts(variable.node.parent)[1:])] * is_made
        uses += [(f"new {c.text}", c.arguments) for c in self._calls if tree.language == "cpp"]
        empty = (n for n in self._nodes if n.type == "object" and not parts(n))
        return [*uses, *(("new {}", []) for _ in empty)]

    def _python_name(self, text: str) -> str:
        names = self._tree.syntax.python_names.items()
        return next((name for pattern, name in names if re.match(pattern, text)), "")

    def _is_input(self, operands: list[Node]) -> bool:
        """Tells whether one is an argument of the problem, or all of one, as `nums.begin()` is."""
        whole = r"[\[(.]*(\w+)(\]|\.r?begin\(\))?\)*"
        texts = (re.fullmatch(whole, self._tree.show(operand)) for operand in operands)
        return any(found and found[1] in self._inputs for found in texts)

    def _writes_or_computes(self, node: Node, point: Point) -> bool:
        show, kind = self._tree.show, kind_of(node)
        changed = parts(node)[:1] if kind is Kind.ASSIGNMENT else []
        if (call := self._tree.calls.get(node)) and call.text.startswith("swap("):
            changed = call.arguments
        for target in (each for whole in changed for each in (whole, *parts(whole))):
            is_target = target in changed or (target.parent and "pattern" in target.parent.type)
            field, owner = show(part(target, "member")), show(part(target, "owner"))
            if is_target and field in point.no_writes and owner != "this":
                return True
        if kind not in (Kind.BINARY, Kind.ASSIGNMENT):
            return False
        forbidden = show(operator_of(node)).removesuffix("=") in point.no_operators
        return forbidden and all(self._derived & self._value_names(s) for s in parts(node))

    @property
    def _writes_to_input(self) -> bool:
        swapped = (
            a for call in self._calls if call.text.startswith("swap(") for a in call.arguments
        )
        cells = (n for t in (*self._variables.targets, *swapped) for n in (t, *parts(t)))
        owners = (part(cell, "owner") for cell in cells if kind_of(cell) is Kind.INDEX)
        return any(self._tree.show(owner) in self._inputs for owner in owners)

    @property
    def _copies(self) -> bool:
        """Says whether it makes a list as long as the input; for a grid, a row is too little."""
        for text, operands in self._library_uses:
            row = _MAKES_A_ROW.match(text)
            sized = bool(row and re.search(r"(?<![\w.])[a-z]|\d{4}|\de\d", row[2]))
            copied = _COPIES.match(text) and self._is_input(operands)
            if (sized or copied) and (not self._is_square or self._is_grid(text, operands)):
                return True
        spread = (parts(node) for node in self._nodes if kind_of(node) is Kind.SPREAD)
        return not self._is_square and any(map(self._is_input, spread))

    def _is_grid(self, text: str, operands: list[Node]) -> bool:
        functions = (around(operand, Kind.FUNCTION) for operand in operands)
        for_each_row = any(each and not self._tree.functions.get(each) for each in functions)
        return bool(re.search(r"\], \[|vector<", text)) or for_each_row or bool(_COPIES.match(text))

    def _keeps_to_the_ends(self, kind: str) -> bool:
        """C++'s own stack and queue can do nothing else. Elsewhere, each use names its end."""
        tree, ends = self._tree, self._tree.syntax.ends
        if any(
            re.match(r"new [sS]tack\(" if kind == "queue" else r"new [qQ]ueue\(", text)
            for text, _ in self._library_uses
        ):
            return False
        if any(re.match(rf"(?i)new {kind}\(", text) for text, _ in self._library_uses):
            return True
        reads = (
            f"[{tree.show(part(n, 'index'))}]" for n in self._nodes if kind_of(n) is Kind.INDEX
        )
        texts = [*(call.text for call in self._calls), *reads]
        uses = {next((use for p, use in ends.items() if re.match(p, text)), "") for text in texts}
        adds, takes = ({u.split()[1] for u in uses if u.startswith(w)} for w in ("add", "take"))
        return are_ends_of(kind, adds, takes)

    def _follow(self, derived: set[str]) -> set[str]:
        """Adds every name whose value is computed from one of `derived`."""
        flows = [
            ({variable.name}, self._value_names(value))
            for variable in self._variables.all
            if (value := variable.value or variable.items)
        ]
        assignments = (parts(node) for node in self._nodes if kind_of(node) is Kind.ASSIGNMENT)
        flows += [
            (self._value_names(sides[0]), self._value_names(sides[-1])) for sides in assignments
        ]
        for call in self._calls:  # a callback is given the items, and `reduce`'s a total too
            for callback in (each for each in call.arguments if kind_of(each) is Kind.FUNCTION):
                given = self._variables.parameters(callback)[: 1 + ("reduce" in call.text)]
                flows.append(({each.name for each in given}, self._value_names(call.owner)))
        while fresh := {name for to, of in flows if of & derived for name in to} - derived:
            derived |= fresh
        return derived

    def _value_names(self, node: Node | None) -> set[str]:
        """The names that an expression takes its value from: not its indices, nor mere lengths."""
        call = node and self._tree.calls.get(node)
        if not node or _SIZE.fullmatch(
            self._tree.show(call.name if call else part(node, "member"))
        ):
            return set()
        if kind_of(node) is Kind.NAME:
            return {self._tree.show(node)}
        inner = [part(node, "owner")] if kind_of(node) is Kind.INDEX else parts(node)
        return {name for each in inner for name in self._value_names(each)}
