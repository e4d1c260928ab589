"""This module tells from its code whether a solution takes `Interval` objects or pairs.

Annotations cannot tell: they are often missing, or left from the other site's starter.
"""

import ast

from trainer.judge.harness.loading import PythonSolution

_FIELDS = ("start", "end")
_MAKERS = {"Interval", "namedtuple", "SimpleNamespace"}
_COPIES = ("sorted", "list", "tuple", "reversed", "deque", "iter", "copy")
_PICKS = ("pop", "popleft", "heappop", "min", "max", "next")


def takes_objects(solution: PythonSolution, method: str, place: int) -> bool:
    """Decides for the parameter at `place` of `method`, not counting `self`."""
    nodes = list(ast.walk(ast.parse(solution.text)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    reads_fields = any(_reads_field(node) for node in nodes if node not in called)
    classes = {node.name for node in nodes if isinstance(node, ast.ClassDef)} - {"Solution"}
    if reads_fields and not classes and _MAKERS.isdisjoint(solution.names):
        return True
    # The fields may be those of objects that it makes from pairs, so follow the input itself.
    entries = [node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == method]
    for entry in entries[-1:]:
        names = [arg.arg for arg in entry.args.args if arg.arg not in ("self", "cls")]
        uses = _ItemUses(set(names[place : place + 1]))
        uses.visit(entry)
        if uses.as_object:
            return uses.as_object[0]
    return reads_fields and "Interval" in solution.text


def _reads_field(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(owner, field, ast.Load()):
            return field in _FIELDS and _name(owner) != "self"
        case ast.Call(function, [*_, ast.Constant(field)]):
            return field in _FIELDS and _name(function) in ("attrgetter", "getattr")
        case ast.MatchClass():
            return any(field in _FIELDS for field in node.kwd_attrs)
    return False


class _ItemUses(ast.NodeVisitor):
    """Notes each use of an item of the input, in the order in which a function comes to them."""

    def __init__(self, inputs: set[str]) -> None:
        self._inputs = inputs
        self._items: set[str] = set()
        self.as_object: list[bool] = []

    def visit(self, node: ast.AST) -> None:
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self.visit(value)
                self.visit(target)
                self._bind(target, self._is_input(value), self._is_item(value))
                return
            case ast.For() | ast.comprehension():
                self._loop(node.target, node.iter)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                for loop in node.generators:
                    self.visit(loop)
            case ast.Attribute(item, name) if self._is_item(item):
                self.as_object.append(not hasattr(list, name))
            case ast.Subscript(item) | ast.Starred(item) if self._is_item(item):
                self.as_object.append(False)
            case ast.Call(function, args, keywords):
                if any(map(self._is_input, [getattr(function, "value", function), *args])):
                    self._applies(function, [*args, *(keyword.value for keyword in keywords)])
        self.generic_visit(node)

    def _applies(self, function: ast.expr, arguments: list[ast.expr]) -> None:
        """Follows the input into a sort's key, or into a function that is mapped over it."""
        if _name(function) == "starmap":
            self.as_object.append(False)
        for argument in arguments:
            if isinstance(argument, ast.Lambda):
                self._items |= {arg.arg for arg in argument.args.args}
            elif _reads_field(argument) and isinstance(argument, ast.Call):
                self.as_object.append(True)

    def _loop(self, target: ast.expr, items: ast.expr) -> None:
        match target, items:
            case ast.Tuple([_, item]), ast.Call(ast.Name("enumerate"), [counted, *_]):
                self._loop(item, counted)
            case _:
                self._bind(target, False, self._is_input(items))

    def _bind(self, target: ast.expr, is_input: bool, is_item: bool) -> None:
        if isinstance(target, ast.Name):
            (self._inputs.add if is_input else self._inputs.discard)(target.id)
            (self._items.add if is_item else self._items.discard)(target.id)
        elif is_item and isinstance(target, ast.Tuple | ast.List):
            self.as_object.append(False)

    def _is_input(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Subscript):
            return isinstance(node.slice, ast.Slice) and self._is_input(node.value)
        return getattr(node, "id", "") in self._inputs or self._calls_on_input(node, _COPIES)

    def _is_item(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Subscript):
            return not isinstance(node.slice, ast.Slice) and self._is_input(node.value)
        return getattr(node, "id", "") in self._items or self._calls_on_input(node, _PICKS)

    def _calls_on_input(self, node: ast.expr, functions: tuple[str, ...]) -> bool:
        if not isinstance(node, ast.Call) or _name(node.func) not in functions:
            return False
        return any(map(self._is_input, [getattr(node.func, "value", node.func), *node.args[:1]]))


def _name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")
