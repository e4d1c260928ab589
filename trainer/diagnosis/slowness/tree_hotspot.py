"""Finds the hotspot of a program in Java, C++, JavaScript or TypeScript."""

import re
from collections import Counter

from tree_sitter import Node

from trainer.diagnosis.slowness.hotspot import Hotspot, LoopCounts
from trainer.grammar.counting import place_of
from trainer.grammar.nodes import LOOPS, Kind, ancestors, around, holds, kind_of, line_of, part
from trainer.grammar.tree import SyntaxTree
from trainer.judge.source import Source
from trainer.observe.profile import CallCounts, Profile

_UNTIL_EMPTY = re.compile(r"!\w+\.(isEmpty|empty)\(\)|\w+\.(length|size\(\))( ?(>|!==?) ?0)?")
_ADDS = re.compile(r"\.(add|offer|push|enqueue|emplace)")
_TAKES_BACK = re.compile(r"\.(remove|delete|erase|pop|setLength)|(\w+(\[[^]]*\])+) = (?s:.*)\2 = ")


def hotspot(source: Source, profile: Profile) -> Hotspot | None:
    tree, runs = SyntaxTree(source.text, source.language), profile.places
    ran = [node for node in tree.nodes if place_of(node) in runs and node != tree.root]
    if not ran:
        return None
    busiest = max(ran, key=lambda node: runs[place_of(node)])
    named = {node: name for node, name in tree.functions.items() if name}
    function = next((node for node in ancestors(busiest) if node in named), tree.root)
    loops = {node: _loop(tree, node, runs) for node in tree.every(*LOOPS)}
    outer = [loops[n] for n in (busiest, *ancestors(busiest)) if n in loops and holds(function, n)]
    long = (loop.line for loop in loops.values() if 100 * loop.turns > sum(runs.values()))
    return Hotspot(
        line_of(busiest),
        named.get(function, ""),
        outer,
        [_calls(tree, node, name, profile) for node, name in named.items()],
        {name for node, name in named.items() if _TAKES_BACK.search(tree.show(node))},
        next(long, None),
        _callback(tree, busiest, runs),
    )


def _loop(tree: SyntaxTree, node: Node, runs: dict[int, int]) -> LoopCounts:
    body, test = part(node, "body") or node, tree.show(part(node, "condition"))
    is_search = _UNTIL_EMPTY.fullmatch(test) and _ADDS.search(tree.show(body))
    starts, turns = runs.get(place_of(node), 1), runs.get(place_of(body), 0)
    return LoopCounts(line_of(node), starts, turns, bool(is_search))


def _callback(tree: SyntaxTree, step: Node, runs: dict[int, int]) -> LoopCounts | None:
    """What is given to a constructor, as a heap's order is, runs elsewhere."""
    function = around(step, Kind.FUNCTION, *LOOPS)
    listed = function and function.parent
    if (
        not (function and listed and (call := listed.parent))
        or kind_of(listed) is not Kind.ARGUMENTS
    ):
        return None
    statement = next((node for node in (call, *ancestors(call)) if place_of(node) in runs), None)
    if not statement or around(function, Kind.NEW) or kind_of(call) is not Kind.CALL:
        return None
    turns = runs.get(place_of(part(function, "body") or function), 0)
    return LoopCounts(line_of(function), runs[place_of(statement)], turns, False)


def _calls(tree: SyntaxTree, function: Node, name: str, profile: Profile) -> CallCounts:
    """A call from outside counts as often as its statement ran. The rest are the recursion's."""
    runs, entry = profile.places, place_of(part(function, "body") or function)
    starts, inside = Counter[int](), Counter[int]()
    for call in (call.node for call in tree.calls.values() if tree.show(call.name) == name):
        statement = next((node for node in ancestors(call) if place_of(node) in runs), None)
        is_run = statement and kind_of(statement) is not Kind.BLOCK
        counts = inside if holds(function, call) else starts
        counts[line_of(call)] += runs[place_of(statement)] if statement and is_run else 0
    total, distinct = runs.get(entry, 0), profile.distinct.get(entry, 0)
    if not inside or not 0 < starts.total() <= total:
        starts = Counter({0: min(total, 1) if inside else total})
    inner = {line: total - starts.total() for line, _ in inside.most_common(1)}
    return CallCounts(name, starts, inner, distinct, distinct)
