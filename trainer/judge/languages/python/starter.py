"""This module writes Python starters. They need no imports, so they run on any judge."""

from collections.abc import Iterable

from trainer.catalog.signature import Method, Parameter, Signature, SignatureKind, Type

_SCALARS = {
    "long": "int",
    "length": "int",
    "double": "float",
    "char": "str",
    "string": "str",
    "node": "TreeNode",
    "void": "None",
}
_NODES = {
    "ListNode": ("ListNode", "val=0, next=None", "self.val, self.next = val, next"),
    "TreeNode": (
        "TreeNode",
        "val=0, left=None, right=None",
        "self.val, self.left, self.right = val, left, right",
    ),
    "RandomNode": (
        "Node",
        "x, next=None, random=None",
        "self.val, self.next, self.random = x, next, random",
    ),
    "GraphNode": (
        "Node",
        "val=0, neighbors=None",
        "self.val = val\nself.neighbors = [] if neighbors is None else neighbors",
    ),
    "QuadNode": (
        "Node",
        "val=False, isLeaf=False, topLeft=None, topRight=None,\n"
        "                 bottomLeft=None, bottomRight=None",
        "self.val, self.isLeaf = val, isLeaf\n"
        "self.topLeft, self.topRight = topLeft, topRight\n"
        "self.bottomLeft, self.bottomRight = bottomLeft, bottomRight",
    ),
    "Interval": ("Interval", "start=0, end=0", "self.start, self.end = start, end"),
}


def starter(signature: Signature) -> str:
    methods = list(signature.methods)
    if signature.kind is SignatureKind.DESIGN:
        methods.insert(0, Method("__init__", signature.constructor, Type("void")))
    note = ""
    if signature.in_place:
        note = f"    # Change {signature.input_names[0]} in place.\n"
    bodies = [
        f"def {m.name}({_parameters(m.arguments)}) -> {_annotation(m.returns)}:\n{note}    pass\n"
        for m in methods
    ]
    solution = f"class {signature.class_name}:\n" + _indented("\n".join(bodies), "    ")
    return "\n\n".join([*supplied(signature.types), solution])


def supplied(types: Iterable[Type]) -> list[str]:
    """Defines the judge's classes, each only where a judge has not supplied its own."""
    definitions = {}
    for kind in types:
        if kind.element.name in _NODES:
            name, parameters, body = _NODES[kind.element.name]
            header = f"class {name}:\n    def __init__(self, {parameters}):\n"
            definitions[name] = header + _indented(body, " " * 8)
        elif kind.name == "api":
            definitions[kind.refers_to] = _api(kind)
    return [
        f'if "{name}" not in globals():  # the judge supplies it\n{_indented(text, "    ")}\n'
        for name, text in definitions.items()
    ]


def _api(kind: Type) -> str:
    if kind.item:
        methods = "def get(self, index: int) -> int: ...\ndef length(self) -> int: ..."
        return f"class {kind.refers_to}:\n{_indented(methods, '    ')}"
    if kind.refers_to == "guess":
        return "def guess(num: int) -> int:\n    return 0"
    return f"def {kind.refers_to}(version: int) -> bool:\n    return version >= 1"


def _indented(text: str, prefix: str) -> str:
    """Does what `textwrap.indent` does, whose import every verdict would wait for."""
    return "\n".join(line and prefix + line for line in text.split("\n"))


def _parameters(parameters: tuple[Parameter, ...]) -> str:
    return ", ".join(["self", *(f"{p.name}: {_annotation(p.type)}" for p in parameters)])


def _annotation(kind: Type) -> str:
    if kind.name == "api":
        return kind.refers_to
    if kind.item:
        return f"list[{_annotation(kind.item)}]"
    if kind.name in _NODES:
        return f"{_NODES[kind.name][0]} | None"
    return _SCALARS.get(kind.name, kind.name)
