"""Proposes the cures of known misuses of a language's library, from its table of rewritings."""

import re
from collections.abc import Iterator

from trainer.diagnosis.repair.trees.editing import Editing
from trainer.grammar.nodes import Kind, around, kind_of, part
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

_ITEM = r"[\w.]+(?:\[[^]]*\]+)*(?:\([^()]*\))?"
_EVERYWHERE = (
    (rf"(\(.*\)|{_ITEM}) ?\^ ?2", r"\1 * \1"),
    (
        r"(.+\.subst(?:r|ring)|.+\.slice)\(([^,]+), ?([^,]+)\)",
        r"\1(\2, \3 - \2)",
        r"\1(\2, \3 - \2 + 1)",
        r"\1(\2, \2 + \3)",
    ),
)
_REWRITINGS = {
    "java": (
        (r"(\w+)\.toString\(\)", r"new String(\1)", r"Arrays.toString(\1)"),
        (r"(\w+)\.equals\((\w+)\)|(\w+) == (\w+)", r"Arrays.equals(\1\3, \2\4)"),
        (r"(.+)\.remove\((.+)\)", r"\1.remove(\1.size() - 1)", r"\1.remove(Integer.valueOf(\2))"),
        (r"(\w+)\.get\((.+)\)", r"\1.getOrDefault(\2, 0)"),
        (r"(\w+)\.reverse\(\)", r"new StringBuilder(\1).reverse()"),
        (r"((\w+)\.put\((.+), .+- ?1\);)", r"\1 \2.remove(\3, 0);"),
        (r"(.+)\.charAt\(([^()]*)\)", r"(\1.charAt(\2) - '0')"),
        (r"new PriorityQueue<(\w*)>\(\)", r"new PriorityQueue<\1>(Collections.reverseOrder())"),
        (r"(new PriorityQueue<\w*>)\(.+\)", r"\1()"),
        (r"(Comparator\.comparing\w*\(.+\))", r"\1.reversed()"),
        (r"(.+)\.reversed\(\)", r"\1"),
    ),
    "cpp": (
        (r"(\w+\.(?:begin|end)\(\))", r"\1 + 1", r"\1 - 1"),
        (r"(\w+)\[([^][]+)\]", r"(\1[\2] - '0')"),
        (r"((\w+)\[(.+)\]--;)", r"\1 if (\2[\3] == 0) \2.erase(\3);"),
        (r"(accumulate\(.*), ?0\)", r"\1, 0LL)"),
        (r"priority_queue<int> (\w+);", r"priority_queue<int, vector<int>, greater<int>> \1;"),
        (r"priority_queue<int,.*> (\w+);", r"priority_queue<int> \1;"),
    ),
    "javascript": (
        (r"(.+\])(?:\+\+| \+= 1)", r"\1 = (\1 ?? 0) + 1"),
        (r"(\w+\.get\(.+\))", r"(\1 ?? 0)"),
        (r"(?s)(.+\.reduce\(.+)\)", r"\1, 0)"),
        (r"(Math\.m(?:ax|in))\((\w+)\)", r"\1(...\2)"),
        (r"(\w+) in (\w+)", r"\2.has(\1)", r"\2.includes(\1)"),
        (r"(\w+)\[(.+)\] = (.+)", r"\1.set(\2, \3)"),
        (r"((\w+)\.set\((.+), .+- ?1\);?)", r"\1; if (\2.get(\3) === 0) \2.delete(\3);"),
        (r"((\w+\[.+\])--;?)", r"\1; if (\2 === 0) delete \2;"),
        (r"new MinPriorityQueue(.*)", r"new MaxPriorityQueue\1"),
        (r"new MaxPriorityQueue(.*)", r"new MinPriorityQueue\1"),
    ),
}
"""A pattern for the whole text of a node, then what may have been meant."""
_TRIED = (Kind.CALL, Kind.NEW, Kind.INDEX, Kind.BINARY, Kind.UPDATE, Kind.ASSIGNMENT)


def edits(code: Editing) -> Iterator[Edit]:
    table = _REWRITINGS.get(code.tree.language, _REWRITINGS["javascript"])
    for node in code.every(*_TRIED, Kind.ACTION, Kind.DECLARATION):
        for pattern, *meant in (*_EVERYWHERE, *table):
            if (
                found := re.fullmatch(pattern, code.show(node))
            ) and node not in code.variables.targets:
                for text in map(found.expand, meant):
                    yield code.change(
                        EditKind.ATTRIBUTE, 2, node, re.sub(r";+ ", f";\n{code.margin(node)}", text)
                    )
    if not code.syntax.wide:
        yield from _of_scripts(code)
    if code.tree.language == "cpp":
        yield from _counts(code)


def _counts(code: Editing) -> Iterator[Edit]:
    """Reading a map by `[]` adds the key, and a stored 0 looks like no entry."""
    for node in (each for each in code.every(Kind.INDEX) if each not in code.variables.targets):
        if "map<" in code.type_of(owner := part(node, "owner"))[:16]:
            asked = f"{code.show(owner)}.count({code.show(part(node, 'index'))})"
            yield code.change(EditKind.ATTRIBUTE, 2, node, asked)


def _of_scripts(code: Editing) -> Iterator[Edit]:
    """A method needs its `this`, and `for … in` gives each index as a string."""
    methods = {name for f, name in code.tree.functions.items() if f.type == "method_definition"}
    bare = [
        c.name for c in code.tree.calls.values() if not c.owner and code.show(c.name) in methods
    ]
    if bare:
        splices = (Splice(name.start_byte, name.start_byte, "this.") for name in bare)
        yield code.edit(EditKind.SCOPE, 1, bare[0], *splices)
    for node in code.variables.uses:
        variable = code.variables.meant(node)
        is_key = variable and code.show(part(variable.scope, "operator")) == "in"
        is_item = variable and variable.items and around(node, Kind.BINARY, Kind.ASSIGNMENT)
        if (is_key or is_item) and kind_of(node.parent) is not Kind.INDEX:
            yield code.change(EditKind.WRAP, 2 - bool(is_key), node, f"Number({code.show(node)})")
