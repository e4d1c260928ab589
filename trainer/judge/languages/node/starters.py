"""This module writes starters in LeetCode's form, for JavaScript and for TypeScript."""

import re
from collections.abc import Sequence
from pathlib import Path

from trainer.catalog.signature import Parameter, Signature, SignatureKind, Type
from trainer.judge.languages.compiled.starters import commented, supplied_types

_NODES = Path(__file__).with_name("runtime") / "nodes.js"
_TYPES = {
    **dict.fromkeys(("int", "long", "double", "length"), "number"),
    **dict.fromkeys(("char", "string"), "string"),
    **dict.fromkeys(("RandomNode", "GraphNode", "QuadNode"), "Node | null"),
    **dict.fromkeys(("TreeNode", "node"), "TreeNode | null"),
    "ListNode": "ListNode | null",
    "bool": "boolean",
}
_APIS = {
    "isBadVersion": "function isBadVersion(version: number): boolean",
    "guess": "function guess(num: number): number",
    "MountainArray": "class MountainArray {\n    get(index: number): number\n"
    "    length(): number\n}",
}


def starter(signature: Signature, typed: bool) -> str:
    supplied = list(map(_definition, supplied_types(signature)))
    if signature.api:
        supplied.append(_APIS[signature.api.refers_to])
    name, methods = signature.class_name, signature.methods
    if signature.kind is not SignatureKind.DESIGN:
        head, end = ("function {}", "") if typed else ("var {} = function", ";")
        body = "\n".join(
            f"{_function(head.format(m.name), m.arguments, m.returns, typed)}{end}\n"
            for m in methods
        )
    else:
        members = [
            _function("constructor", signature.constructor, None, typed),
            *(_function(m.name, m.arguments, m.returns, typed) for m in methods),
        ]
        inside = re.sub(r"(?m)^(?=.)", "    ", "\n\n".join(members))
        body = f"class {name} {{\n{inside}\n}}\n"
    return "".join([*map(commented, supplied), body])


def _definition(node: str) -> str:
    return str(re.findall(rf"(?ms)^exports\.{node} = (.*?^\}})", _NODES.read_text())[0])


def _function(head: str, parameters: Sequence[Parameter], returns: Type | None, typed: bool) -> str:
    if typed:
        listed = ", ".join(f"{p.name}: {_type(p.type)}" for p in parameters)
        return f"{head}({listed}){f': {_type(returns)}' if returns else ''} {{\n\n}}"
    tags = [f"@param {{{_type(p.type)}}} {p.name}" for p in parameters]
    tags += [f"@return {{{_type(returns)}}}"] if returns else []
    comment = "".join(["/**\n", *(f" * {tag}\n" for tag in tags), " */\n"]) if tags else ""
    return f"{comment}{head}({', '.join(p.name for p in parameters)}) {{\n\n}}"


def _type(kind: Type) -> str:
    if kind.name == "api":
        return kind.refers_to
    if kind.item:
        item = _type(kind.item)
        return f"Array<{item}>" if "|" in item else f"{item}[]"
    return _TYPES.get(kind.name, kind.name)
