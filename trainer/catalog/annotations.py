"""This module reads a signature off the type annotations of a Python solution."""

import ast
from pathlib import Path

from trainer.catalog.signature import Method, Parameter, Signature, SignatureKind, Type
from trainer.catalog.tables import read_text
from trainer.errors import ContentError

_TYPES = {
    "int": "int",
    "float": "double",
    "bool": "bool",
    "str": "string",
    "None": "void",
    "ListNode": "ListNode",
    "TreeNode": "TreeNode",
}


def signature_of(path: Path) -> Signature:
    """Reads the signature of `Solution`, else of the last class with methods, or a function."""
    try:
        return _signature(ast.parse(read_text(path)))
    except SyntaxError as error:
        raise ContentError(f"{path}: line {error.lineno}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise ContentError(f"{path}: {error}") from None


def _signature(module: ast.Module) -> Signature:
    classes = {n.name: n for n in module.body if isinstance(n, ast.ClassDef) and _public(n)}
    if classes and "Solution" not in classes:
        design = list(classes.values())[-1]
        inits = [n for n in design.body if isinstance(n, ast.FunctionDef) and n.name == "__init__"]
        constructor = _parameters(inits[-1]) if inits else ()
        return Signature(
            SignatureKind.DESIGN, design.name, tuple(map(_method, _public(design))), constructor
        )
    functions = _public(classes.get("Solution", module))
    helpers = {
        name
        for function in functions
        for node in ast.walk(function)
        if (name := getattr(node, "id", None) or getattr(node, "attr", "")) != function.name
    }
    entries = [function for function in functions if function.name not in helpers] or functions
    if not entries or not _parameters(entries[0]):
        raise ValueError("needs a class Solution with a typed method that takes the input")
    return Signature(SignatureKind.FUNCTION, "Solution", (_method(entries[0]),))


def _public(owner: ast.ClassDef | ast.Module) -> list[ast.FunctionDef]:
    return [n for n in owner.body if isinstance(n, ast.FunctionDef) and n.name[0] != "_"]


def _method(function: ast.FunctionDef) -> Method:
    returns = _type(function.returns, f"line {function.lineno}: the result of {function.name}")
    return Method(function.name, _parameters(function), returns)


def _parameters(function: ast.FunctionDef) -> tuple[Parameter, ...]:
    return tuple(
        Parameter(arg.arg, _type(arg.annotation, f"line {arg.lineno}: {arg.arg}"))
        for arg in function.args.args
        if arg.arg != "self"
    )


def _type(node: ast.expr | None, what: str) -> Type:
    match node:
        case None:
            raise ValueError(f"{what}: needs a type annotation, such as int or list[str]")
        case ast.Constant(str(text)):
            return _type(ast.parse(text, mode="eval").body, what)
        case ast.Subscript(outer, inner) if _name(outer) in ("list", "List"):
            return Type("array", _type(inner, what))
        case ast.Subscript(outer, inner) if _name(outer) == "Optional" and "Node" in _name(inner):
            return _type(inner, what)
        case ast.BinOp(inner, ast.BitOr(), ast.Constant(None)) if "Node" in _name(inner):
            return _type(inner, what)
    if _name(node) not in _TYPES:
        known = ", ".join(_TYPES)
        raise ValueError(f"{what}: {ast.unparse(node)} is not one of {known}, or a list of one")
    return Type(_TYPES[_name(node)])


def _name(node: ast.expr) -> str:
    return ast.unparse(node).removeprefix("typing.")
