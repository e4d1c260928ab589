"""This module tells whether code uses its lists and deques only as stacks, or only as queues."""

import ast
from collections.abc import Collection, Iterator, Sequence

_ADDS = {"append": "back", "extend": "back", "appendleft": "front", "extendleft": "front"}
_REORDERS = ("reverse", "reversed", "rotate")


def keeps_to_the_ends(nodes: Sequence[ast.AST], classes: Collection[str], kind: str) -> bool:
    """A stack adds and takes at one end, and a queue at opposite ends. Either end may be the top.

    The methods of a class that the learner wrote beside `classes` are not a list's, by any name.
    """
    helpers = [
        node for node in nodes if isinstance(node, ast.ClassDef) and node.name not in classes
    ]
    inside = {inner for helper in helpers for inner in ast.walk(helper)}
    own = {node.name for node in inside if isinstance(node, ast.FunctionDef)}
    annotations = [
        getattr(node, field, None) for node in nodes for field in ("annotation", "returns")
    ]
    skipped = inside.union(*(ast.walk(each) for each in annotations if each))
    not_ours = {"deque", "list", "Queue", *_holders(nodes)}
    adds, takes = set[str](), set[str]()
    for node in (node for node in nodes if node not in skipped):
        match node:
            case ast.Call(ast.Attribute(ast.Name("self"))):
                pass
            case ast.Call(ast.Attribute(_, name) | ast.Name(name), arguments) if name not in own:
                if name in _ADDS or (name == "insert" and arguments):
                    adds.add(_ADDS.get(name) or _end(arguments[0]))
                elif name in ("pop", "popleft"):
                    takes.add(
                        _end(arguments[0]) if arguments else "back" if name == "pop" else "front"
                    )
                elif name in _REORDERS and not (name == "rotate" and kind == "queue"):
                    takes.add("middle")
            case ast.BinOp(ast.List(), ast.Add()):
                adds.add("front")
            case ast.BinOp(_, ast.Add(), ast.List()) | ast.AugAssign(_, ast.Add(), ast.List()):
                adds.add("back")
            case ast.Subscript(whole, index) if ast.unparse(whole) not in not_ours:
                takes.add(_end(index))
    return are_ends_of(kind, adds, takes - {""})


def are_ends_of(kind: str, adds: set[str], takes: set[str]) -> bool:
    """Says whether a "stack" or a "queue" could add and take at these places."""
    if "middle" in adds | takes:
        return False
    if kind == "stack":
        return len(adds | takes) <= 1
    return len(adds) <= 1 and len(takes) <= 1 and adds.isdisjoint(takes)


def _holders(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """Yields the variables that hold several stacks or queues, among which an index chooses."""
    for node in nodes:
        match node:
            case ast.Assign(
                [target], ast.List([part, *_]) | ast.Tuple([part, *_]) | ast.ListComp(part)
            ):
                if isinstance(part, ast.Call | ast.List):
                    yield ast.unparse(target)


def _end(index: ast.expr) -> str:
    """Returns the end that an index reaches or a slice drops, "middle", or "" for a plain copy."""
    text = ast.unparse(index)
    if text in ("0", "1:"):
        return "front"
    if text in ("-1", ":-1") or (text.lstrip(":").startswith("len(") and text.endswith(") - 1")):
        return "back"
    return "" if text == ":" else "middle"
