"""Finds the recursive functions of a solution, and the roles of the variables in them."""

import ast
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from trainer.syntax.nodes import assignments, base, callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode

GROWING = ("append", "appendleft", "add", "extend", "update", "insert")


@dataclass(frozen=True)
class Recursion:
    """A Recursion is a function that calls itself, directly or through others, with its calls."""

    function: ast.FunctionDef
    parameters: list[str]
    calls: list[ast.Call]
    """The calls within the function that lead back to it."""
    starts: list[ast.Call]
    """The calls of it from elsewhere."""

    def argument(self, call: ast.Call, parameter: str) -> ast.expr | None:
        given = dict(zip(self.parameters, call.args)) | {k.arg: k.value for k in call.keywords}
        return given.get(parameter) if callee(call) == self.function.name else None

    def arguments(self, parameter: str) -> list[ast.expr]:
        """Returns what the recursive calls pass for a parameter."""
        return [given for call in self.calls if (given := self.argument(call, parameter))]

    def changes(self, parameter: str) -> bool:
        """Says whether some call passes on anything but the parameter itself."""
        return any(getattr(given, "id", "") != parameter for given in self.arguments(parameter))

    def called_in(self, node: ast.AST) -> bool:
        return any(inner in self.calls for inner in ast.walk(node))


@lru_cache(maxsize=4)
def recursions(code: ParsedCode) -> list[Recursion]:
    defined = {function.name for function in code.functions}
    calls = {
        function: [call for call in code.own(function, ast.Call) if callee(call) in defined]
        for function in code.functions
    }
    callees = {name: set[str]() for name in defined}
    for function, made in calls.items():
        callees[function.name].update(map(callee, made))
    reachable = {name: _reachable(name, callees) for name in defined}
    found = []
    for function, made in calls.items():
        name = function.name
        if inner := [call for call in made if name in reachable[callee(call)]]:
            everywhere = (call for others in calls.values() for call in others)
            starts = [call for call in everywhere if callee(call) == name and call not in inner]
            found.append(Recursion(function, code.parameters(function), inner, starts))
    return found


def _reachable(start: str, callees: dict[str, set[str]]) -> set[str]:
    found, fresh = set[str](), callees[start]
    while fresh:
        found |= fresh
        fresh = {name for caller in fresh for name in callees[caller]} - found
    return found


def changed_by(code: ParsedCode, statement: ast.stmt) -> list[str]:
    """Returns the variables whose value or contents a simple statement changes."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner))):
            targets = [owner]
        case ast.AugAssign(target):
            targets = [target]
        case ast.Delete(targets):
            pass
        case _:
            targets = [target for target, _ in assignments(statement)]
    return [code.key(base(target)) for target in targets]


def unread_variables(code: ParsedCode) -> set[str]:
    """Returns the local variables that only their own updates read, and that point into nothing."""
    read = {
        node.id
        for node in code.every(ast.Name)
        if isinstance(node.ctx, ast.Load)
        and node.id not in changed_by(code, code.statement_of(node))
    }
    pointers = ast.Name | ast.Attribute | ast.Subscript
    return {
        name
        for function in code.functions
        for name in assigned_locally(code, function) - read
        if not any(isinstance(value, pointers) for value in code.values_of(name))
    }


def collectors(code: ParsedCode, recursion: Recursion) -> set[str]:
    """Returns the variables that gather the answer: added to, and otherwise only searched."""
    function = recursion.function
    gathering: dict[str, set[ast.AST]] = {}
    for statement in code.own(function, ast.stmt):
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(owner, method))) if method in GROWING:
                owner = base(owner)
                gathering.setdefault(code.key(owner), set()).add(owner)
            case ast.AugAssign(target, ast.Add()):
                gathering.setdefault(code.key(base(target)), set()).add(base(target))
            case ast.Assign([target], ast.Call(ast.Name("max" | "min"), parts)):
                gathering.setdefault(code.key(target), set()).update([target, *parts])
    returned = {
        code.key(node)
        for statement in code.every(ast.Return)
        if code.function_of(statement) is not function
        for node in find(statement, ast.expr)
    }
    uses: dict[str, list[ast.AST]] = {}
    for node in code.own(function, ast.expr):
        if isinstance(node, ast.Name | ast.Attribute) and code.parent[node] not in recursion.calls:
            uses.setdefault(code.key(node), []).append(node)
    shared = set(recursion.parameters) | set(gathering) - assigned_locally(code, function)
    return {
        name
        for name, sites in gathering.items()
        if name in shared
        and all(
            use in sites or (name in returned and isinstance(code.parent[use], ast.Compare))
            for use in uses.get(name, ())
            if not isinstance(code.parent[use], ast.Return)
        )
    }


def memos(code: ParsedCode, recursion: Recursion) -> set[str]:
    """Returns the tables from which the function returns what it has stored there."""
    looked_up = {
        code.key(base(statement.value))
        for statement in code.own(recursion.function, ast.Return)
        if isinstance(statement.value, ast.Subscript)
    }
    statements = code.own(recursion.function, ast.stmt)
    return looked_up & {name for statement in statements for name in changed_by(code, statement)}


def is_cached(function: ast.FunctionDef) -> bool:
    return any("cache" in ast.unparse(decorator) for decorator in function.decorator_list)


def assigned_locally(code: ParsedCode, function: ast.FunctionDef) -> set[str]:
    """Returns a function's local variables, apart from its parameters."""
    declared = {
        name
        for statement in code.own(function, ast.stmt)
        if isinstance(statement, ast.Nonlocal | ast.Global)
        for name in statement.names
    }
    return set(code.locals_of(function)) - declared - set(code.parameters(function))


def path_variable(code: ParsedCode, recursion: Recursion) -> str:
    """Returns the variable that holds the choices made so far, or an empty string."""
    others = collectors(code, recursion) | assigned_locally(code, recursion.function)
    statements = code.own(recursion.function, ast.stmt)
    for statement in statements:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(owner, "append"))):
                if code.key(owner) not in others:
                    return code.key(owner)
    for parameter in recursion.parameters:
        starts = [recursion.argument(call, parameter) for call in recursion.starts]
        empty = any(start and code.key(start) in ("[]", "''", "()") for start in starts)
        grows = any(parameter in names_in(given) for given in recursion.arguments(parameter))
        if empty and grows and parameter not in others:
            return parameter
    for statement in statements:
        if len(names := changed_by(code, statement)) == 2 and len(set(names)) == 1:  # a swap
            return names[0]
    return ""


def grid_coordinates(code: ParsedCode, recursion: Recursion) -> list[tuple[str, str]]:
    """Guesses the parameters that are a row and a column: two neighbours that both change."""
    moving = list(filter(recursion.changes, recursion.parameters))
    indices = {
        code.key(read.value.slice): code.key(read.slice)
        for read in code.own(recursion.function, ast.Subscript)
        if isinstance(read.value, ast.Subscript)
    }
    pairs = list(pairwise(moving))
    return ([pair for pair in pairs if pair in indices.items()] or pairs)[:1]
