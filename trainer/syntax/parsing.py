"""Parses and compiles Python text without raising or warning."""

import ast
import warnings


def parse(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def compiles(source: str | ast.Module) -> bool:
    """Says whether the code compiles, which is stricter than parsing: a stray `break` parses."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return bool(compile(source, "", "exec", dont_inherit=True))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
