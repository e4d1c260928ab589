"""This module defines and parses a problem's signature, which gives every language its types."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple  # made in a fifth of a dataclass's time, which every command pays

SCALARS = ("int", "long", "double", "bool", "char", "string")
NODES = ("ListNode", "TreeNode", "RandomNode", "GraphNode", "QuadNode")
_METHOD = re.compile(r"(\w+)\((.*)\)\s*->\s*(.+)")
_CLASS = re.compile(r"(class|codec)\s+(\w+)(?:\((.*)\))?")


class Type(NamedTuple):
    """A type is a scalar, a node, `void`, an `array` or `list` of `item`, or names something.

    `Interval` is a pair of `int[]` as an object with a start and an end.
    `node<root>` is a node of the tree `root`, written as its value. `cycle<head>` is the index
    that the tail of `head` links to. `length<nums>` is how many items at the start of `nums` are
    the answer. `api<f, 100>` is a secret, which the solution may ask about in 100 calls: a number
    behind the function `f`, or, with a capital, an `int[]` behind an object of that class.
    """

    name: str
    item: "Type | None" = None
    refers_to: str = ""
    budget: int = 0
    """The most calls of an API, or 0 for no limit."""

    def __str__(self) -> str:
        if self.refers_to:
            return f"{self.name}<{self.refers_to}{f', {self.budget}' if self.budget else ''}>"
        if self.item:
            return f"{self.item}[]" if self.name == "array" else f"list<{self.item}>"
        return self.name

    @property
    def element(self) -> "Type":
        """The type under all levels of arrays and lists."""
        return self.item.element if self.item else self


class Parameter(NamedTuple):
    """A parameter is one named and typed part of an input."""

    name: str
    type: Type

    @property
    def hidden(self) -> bool:
        """Whether it is part of the input, but is not passed to the solution."""
        return self.type.name in ("cycle", "api") and not self.type.item


class Method(NamedTuple):
    """A method is one function that a solution has to supply."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: Type

    @property
    def arguments(self) -> tuple[Parameter, ...]:
        return tuple(p for p in self.parameters if not p.hidden)


class SignatureKind(StrEnum):
    """The kind of a signature says how the judge calls a solution."""

    FUNCTION = "function"  # one method of `Solution`
    DESIGN = "design"  # a class, driven by a sequence of calls
    CODEC = "codec"  # an encoder and a decoder, on separate instances


class Signature(NamedTuple):
    """A signature gives the class and the methods that a solution supplies, in any language."""

    kind: SignatureKind
    class_name: str
    methods: tuple[Method, ...]
    constructor: tuple[Parameter, ...] = ()
    others: "tuple[Signature, ...]" = ()
    """How other sites ask for the same thing."""

    @property
    def forms(self) -> "tuple[Signature, ...]":
        """Every signature that a solution may be written for, with the starter's first."""
        forms = [self._replace(others=()), *self.others]
        if (
            self.kind is SignatureKind.CODEC
        ):  # NeetCode puts the two methods of a codec in `Solution`
            forms += [form._replace(class_name="Solution") for form in forms]
        return tuple(dict.fromkeys(forms))

    @property
    def input_names(self) -> tuple[str, ...]:
        if self.kind is SignatureKind.DESIGN:
            return ("calls", "arguments")
        return tuple(p.name for p in self.methods[0].parameters)

    @property
    def in_place(self) -> bool:
        """Whether the answer is the first argument, or its start, as the solution leaves it."""
        returns = self.methods[0].returns.name
        return self.kind is SignatureKind.FUNCTION and returns in ("void", "length")

    @property
    def answers_with_prefix(self) -> bool:
        return self.methods[0].returns.name == "length"

    @property
    def api(self) -> Type | None:
        return next((kind for kind in self.types if kind.name == "api"), None)

    @property
    def answer_type(self) -> Type | None:
        """The answer's type, or None for a class, whose answer has one entry for each call."""
        if self.kind is SignatureKind.DESIGN:
            return None
        return self.methods[0].parameters[0].type if self.in_place else self.methods[-1].returns

    @property
    def types(self) -> tuple[Type, ...]:
        parameters = [*self.constructor, *(p for m in self.methods for p in m.parameters)]
        return (*(p.type for p in parameters), *(m.returns for m in self.methods))

    def parameters_of(self, call: str) -> tuple[Parameter, ...] | None:
        """Returns what a call of a class takes. The class's own name means its constructor."""
        if call == self.class_name:
            return self.constructor
        return next((m.parameters for m in self.methods if m.name == call), None)


def parse_signature(text: str) -> Signature:
    """Parses the `signature` field. Raises ValueError, with the part that cannot be read."""
    signature = _signature(text)
    if any(kind.element.name == "Interval" for kind in signature.types):
        raise ValueError("write int[] here; Interval is only for other_signatures")
    if fault := _misplaced(signature):
        raise ValueError(fault)
    return signature


def _misplaced(signature: Signature) -> str:
    """Says which of the types that have one use is used otherwise."""
    method = signature.methods[0]
    names = [kind.element.name for kind in signature.types]
    is_function = signature.kind is SignatureKind.FUNCTION
    for name in ("length", "QuadNode"):
        if names.count(name) > (is_function and method.returns.name == name):
            return f"{name} is only for the result of a function"
    if signature.answers_with_prefix:
        first = method.parameters[0]
        if method.returns.refers_to != first.name or first.type.name not in ("array", "list"):
            return f"{method.returns} must name the first parameter, which must be an array"
    return ""


def with_others(signature: Signature, texts: Iterable[str]) -> Signature:
    """Adds other forms. Raises ValueError for one that cannot be read, or cannot take its cases."""
    others = tuple(map(_signature, texts))
    if any(_outline(other) != _outline(signature) for other in others):
        raise ValueError(
            "each may differ from the signature only in names, in lists for arrays, and in a "
            "function's list<Interval> for int[][]; the methods of a class keep their names"
        )
    return signature._replace(others=others)


def with_former(signature: Signature, former: Signature) -> Signature:
    """Adds the form that a learner's code was written for, if that can take the same cases."""
    fits = _outline(former) == _outline(signature)
    return signature._replace(others=(*signature.others, *former.forms)) if fits else signature


def caseless(name: str) -> str:
    """Writes a name so that camelCase and snake_case are alike."""
    return name.replace("_", "").lower()


def data_of(kind: Type) -> str:
    """Writes a type so that lists and arrays are alike."""
    return f"{data_of(kind.item)}[]" if kind.item else kind.name


def _outline(signature: Signature) -> object:
    """Reduces a signature to what all forms of one problem share."""

    def taken(parameters: tuple[Parameter, ...]) -> list[str]:
        pairs = {"Interval[]": "int[][]"} if signature.kind is SignatureKind.FUNCTION else {}
        return [pairs.get(data_of(p.type), data_of(p.type)) for p in parameters]

    methods = [
        (signature.kind is SignatureKind.DESIGN and m.name, taken(m.parameters), data_of(m.returns))
        for m in signature.methods
    ]
    return signature.kind, taken(signature.constructor), methods


def _signature(text: str) -> Signature:
    first, *rest = [line.strip() for line in text.strip().splitlines()] or [""]
    header = _CLASS.fullmatch(first)
    if not header:
        method = _method(first)
        if rest or not method.parameters:
            raise ValueError("a function's signature is one line, with at least one parameter")
        return Signature(SignatureKind.FUNCTION, "Solution", (method,))
    kind = SignatureKind.DESIGN if header[1] == "class" else SignatureKind.CODEC
    if not rest or (kind is SignatureKind.CODEC and len(rest) != 2):
        raise ValueError("a class needs at least one method, and a codec exactly two")
    return Signature(kind, header[2], tuple(map(_method, rest)), _parameters(header[3] or ""))


def parse_type(text: str) -> Type:
    text = text.strip()
    if text.endswith("[]"):
        return Type("array", parse_type(text[:-2]))
    if api := re.fullmatch(r"api<\s*(\w+)\s*(?:,\s*(\d{1,9})\s*)?>", text):
        is_object = api[2] and api[1][0].isupper()
        return Type("api", Type("int") if is_object else None, api[1], int(api[2] or 0))
    if generic := re.fullmatch(r"(list|node|cycle|length)<(.+)>", text):
        if generic[1] == "list":
            return Type("list", parse_type(generic[2]))
        return Type(generic[1], refers_to=generic[2])
    if text not in (*SCALARS, *NODES, "Interval", "void"):
        raise ValueError(f"{text!r} is not a type")
    return Type(text)


def _method(line: str) -> Method:
    match = _METHOD.fullmatch(line)
    if not match:
        raise ValueError(f"{line!r} is not of the form name(argument: type) -> type")
    return Method(match[1], _parameters(match[2]), parse_type(match[3]))


def _parameters(text: str) -> tuple[Parameter, ...]:
    pairs = [part.partition(":") for part in re.split(r",(?![^<]*>)", text) if part.strip()]
    return tuple(Parameter(name.strip(), parse_type(kind)) for name, _, kind in pairs)
