"""Puts many edited versions of a source behind switches in one text, so that one build runs all.

This is known as a mutant schema. A switch stands at the smallest statement, condition or first
value that holds a change, and has a choice for each way in which the versions write that. So a
version that joins the changes of two others needs no new build.
"""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate, permutations, takewhile
from typing import NamedTuple

from tree_sitter import Node

from trainer.grammar.counting import Counting, is_statement
from trainer.grammar.nodes import LOOPS, Kind, ancestors, around, holds, kind_of, part, parts
from trainer.grammar.tree import SyntaxTree
from trainer.splices import Splice

_STATEMENT_CHOICE = (
    "{{if ({switch} == 0) {{{code}}}",
    " else if ({switch} == {choice}) {{{code}}}",
    " else {{{code}}}",
    "}}",
)
_MARK = re.compile(r"/\*@(?:(\d+) (\d+))?\*/")
Pick = tuple[int, int]
"""A switch and one of its choices. Choice 0 is the source's own."""
_NO_ROOM = (-1, -1)


class _Change(NamedTuple):
    """A _Change says what a version has in place of one node of the source."""

    site: Node
    text: str
    nodes: list[Node]


class Switches:
    """Switches collects versions of one source, and writes the text that holds them all."""

    def __init__(self, tree: SyntaxTree) -> None:
        self._tree = tree
        self._starts = [0, *accumulate(len(line) + 1 for line in tree.lines)]
        self._numbers: dict[Node, int] = {}
        self._sites_by_number: list[Node] = []
        self._choices: dict[Node, dict[str, int]] = {}
        self._code: dict[Pick, str] = {}
        self._size = 0
        self._picks: dict[str, list[Pick] | None] = {tree.text: []}

    def add(self, text: str) -> None:
        """Gives a version switches, if its changes can have them and there is still room."""
        has_room = self._size < self._tree.syntax.most_switched
        self._picks[text] = self._find(text, add=True) if has_room else [_NO_ROOM]

    def picks(self, text: str) -> list[Pick] | None:
        """Returns how to set the switches for a version, or None if no setting gives it."""
        if text not in self._picks:
            self._picks[text] = self._find(text, add=False)
        return self._picks[text]

    def join(self, text: str, parts: Iterable[str]) -> bool:
        """Sets the switches of all the parts for `text`, unless one switch lies within another."""
        settings = [self._picks.get(each) for each in parts]
        picks = [pick for setting in settings for pick in setting or ()]
        sites = [self._sites_by_number[number] for number, _ in picks]
        if None in settings or any(holds(one, other) for one, other in permutations(sites, 2)):
            return False
        self._picks[text] = picks
        return True

    def is_dropped(self, picks: Iterable[Pick]) -> bool:
        return not self._code.keys() >= set(picks)

    def _find(self, text: str, add: bool) -> list[Pick] | None:
        version = self._tree.edited(text)
        if (changes := self._changes(version)) is None:
            return None
        picks = []
        for site, key, nodes in changes:
            if key not in self._choices.get(site, ()):
                if not add:
                    return None
                self._sites_by_number += [site] * (site not in self._choices)
                choices = self._choices.setdefault(site, {})
                choices[key] = len(choices) + 1
                pick = self._numbers.setdefault(site, len(self._numbers)), choices[key]
                self._code[pick] = "\n".join(map(Counting(version).written, nodes))
                self._size += len(self._code[pick])
            picks.append((self._numbers[site], self._choices[site][key]))
        return picks

    @property
    def text(self) -> str:
        """The source, counting its steps. Each choice is on lines of its own."""
        return Counting(self._tree, self._switched).text

    def drop_faulty(self, text: str, lines: Iterable[int], last_try: bool = False) -> bool:
        """Drops the choices that a compiler objects to, and says whether any could be blamed.

        An error outside the choices comes from a first value that has spoilt its variable, and so
        sound choices too, or else from a choice that moves or removes a statement. One error may
        hide the next, so before the `last_try` a switch that is blamed loses all its choices.
        """
        owners: list[Pick | None] = []
        owner = None
        for line in text.split("\n"):
            if marks := _MARK.findall(line):
                owner = (int(marks[-1][0]), int(marks[-1][1])) if marks[-1][0] else None
            owners.append(owner)
        faulty = {owners[line - 1] for line in lines if line <= len(owners)}
        blamed = set(filter(None, faulty))
        values = {pick for pick in blamed if not is_statement(self._sites_by_number[pick[0]])}
        moving = {pick for pick, code in self._code.items() if "\n" in code or not code}
        if last_try:
            numbers = {number for number, _ in blamed}
            blamed = moving | {pick for pick in self._code if pick[0] in numbers}
        elif values and None in faulty:
            blamed = values
        blamed = blamed or moving
        self._code = {pick: code for pick, code in self._code.items() if pick not in blamed}
        return bool(blamed)

    def _switched(self, node: Node, own: str) -> str:
        number = self._numbers.get(node, -1)
        choices = [c for c in self._choices.get(node, {}).values() if (number, c) in self._code]
        if not choices:
            return own
        start, arm, end = self._tree.syntax.choice
        arms = [arm] * len(choices)
        if is_statement(node):
            start, arm, last, end = _STATEMENT_CHOICE
            arms = [*[arm] * (len(choices) - 1), last]
        switch = f"{self._tree.syntax.probe}pick[{number}]"
        pieces = [start.format(switch=switch, code=(own := self._typed(node, own)))]
        for choice, arm in zip(choices, arms):
            code = self._typed(node, self._code[number, choice])
            written = arm.format(switch=switch, choice=choice, code=code)
            pieces.append(f"/*@{number} {choice}*/{written}")
        return "\n".join([*pieces, end.format(code=own), "/*@*/"])

    def _typed(self, site: Node, code: str) -> str:
        """One choice of another type would spoil the rest, and be the last that is blamed."""
        as_test, as_value = self._tree.syntax.one_type
        holder = site.parent
        if is_statement(site) or not holder or kind_of(holder) is Kind.ARGUMENTS:
            return code
        if kind_of(holder) is not Kind.DECLARATOR:
            is_test = Kind.DECLARATOR is not kind_of(holder.parent)
            return as_test.format(code=code) if is_test else code
        declared = self._tree.show(part(holder.parent, "type"))
        name = re.fullmatch(r"[*&\s]*(\w+)", self._tree.show(part(holder, "declarator")))
        return as_value.format(name=name[1], code=code) if name and declared != "auto" else code

    def _changes(self, version: SyntaxTree) -> list[_Change] | None:
        """Widens each difference until both texts have whole nodes there."""
        splices = list(self._differences(version))
        sites = [self._sites(splice) for splice in splices]
        while all(sites):
            firsts = [each[0] for each in sites]
            outer = [
                max((other for other in firsts if holds(other, site)), key=_size) for site in firsts
            ]
            changes = {site: self._change(version, site, splices, outer) for site in outer}
            if all(changes.values()):
                return list(filter(None, changes.values()))
            sites = [
                each if changes[site] else [wider for wider in each if _size(wider) > _size(site)]
                for each, site in zip(sites, outer)
            ]
        return None

    def _differences(self, version: SyntaxTree) -> Iterator[Splice]:
        old, new = self._tree.lines, version.lines
        opcodes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if len(old) == len(new) and sum(map(str.__ne__, old, new)) <= 2:
            opcodes = [("replace", 0, len(old), 0, len(new))]
        for tag, start, end, new_start, new_end in opcodes:
            if tag == "replace" and end - start == new_end - new_start:
                pairs = zip(self._starts[start:], old[start:end], new[new_start:new_end])
                yield from (_trimmed(at, was, now) for at, was, now in pairs if was != now)
            elif tag != "equal":
                added = "".join(f"{line}\n" for line in new[new_start:new_end])
                yield Splice(self._starts[start], self._starts[end], added)

    def _sites(self, splice: Splice) -> list[Node]:
        """Lists the places for a switch around a difference, from the inside out."""
        text, root = self._tree.text, self._tree.root
        start, end = _stripped(text, splice.start, splice.end)
        if splice.start == splice.end and splice.text.endswith("\n"):  # it goes with a neighbour
            start = end = len(text) - len(text[start:].lstrip())
            if text.startswith("}", start):
                start = end = len(text[:start].rstrip()) - 1
        elif start == end:  # what is added to a value's end belongs to that
            start = end = start - (start > 0 and text[start - 1] not in " (")
        node = root.descendant_for_byte_range(start, max(end, start + 1)) or root
        return list(filter(_is_site, (node, *ancestors(node))))

    def _change(
        self, version: SyntaxTree, site: Node, splices: list[Splice], sites: list[Node]
    ) -> _Change | None:
        own = [splice for splice, each in zip(splices, sites) if each == site]
        start, end = min(site.start_byte, own[0].start), max(site.end_byte, own[-1].end)
        start += sum(map(_growth, splices[: splices.index(own[0])]))
        end += sum(map(_growth, splices[: splices.index(own[-1]) + 1]))
        start, end = _stripped(version.text, start, end)
        if start == end:
            return _Change(site, "", []) if kind_of(site.parent) is Kind.BLOCK else None
        node = version.root.descendant_for_byte_range(start, end) or version.root
        nodes = [node]
        if (node.start_byte, node.end_byte) != (start, end) and kind_of(node) is Kind.BLOCK:
            nodes = [each for each in parts(node) if start <= each.start_byte < end]
        fits = nodes and (nodes[0].start_byte, nodes[-1].end_byte) == (start, end)
        if not fits or any(is_statement(n) != is_statement(site) or n.has_error for n in nodes):
            return None
        return _Change(site, " ".join(version.text[start:end].split()), nodes)


def _is_site(node: Node) -> bool:
    """What runs only once, as the file loads, can have no switch."""
    parent = node.parent
    if not parent or not around(node, Kind.FUNCTION, Kind.FIELD):
        return False
    if is_statement(node):
        return True
    holder = parent.parent if kind_of(parent) in (Kind.BRACKETS, Kind.ARGUMENTS) else parent
    if kind_of(holder) in (Kind.IF, *LOOPS):
        return node == part(holder, "condition") and kind_of(node) is not Kind.DECLARATION
    is_value = holder and part(holder, "value") in (node, parent)
    is_plain = node.is_named and kind_of(node) not in (Kind.LIST, Kind.ARGUMENTS, Kind.FUNCTION)
    is_static = "static" in (holder.parent.text or b"").decode() if holder and holder.parent else 0
    return kind_of(holder) is Kind.DECLARATOR and bool(is_value) and is_plain and not is_static


def _trimmed(at: int, old: str, new: str) -> Splice:
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return Splice(at + head, at + len(old) - tail, new[head : len(new) - tail])


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _stripped(text: str, start: int, end: int) -> tuple[int, int]:
    inside = text[start:end]
    start += len(inside) - len(inside.lstrip())
    return start, start + len(inside.strip())


def _growth(splice: Splice) -> int:
    return len(splice.text) - (splice.end - splice.start)


def _size(node: Node) -> int:
    return node.end_byte - node.start_byte
