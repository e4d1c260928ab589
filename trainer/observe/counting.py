"""Rewrites Python so that work done inside built-ins, such as `x in a_list`, is counted too."""

import ast

from trainer.judge.harness.loading import tidy
from trainer.syntax.nodes import callee
from trainer.syntax.parsing import parse

# The `steps` probe supplies these functions, which count a value's size and return the value.
_ON_ARGUMENTS = {
    **dict.fromkeys(("sum", "list", "tuple", "set", "frozenset", "dict", "deque"), "_walked_"),
    **dict.fromkeys(("Counter", "join", "extend", "update", "heapify", "deepcopy"), "_walked_"),
    **dict.fromkeys(("min", "max"), "_walked_"),
    "sorted": "_sorted_",
}
_ON_FIRST_ARGUMENT = dict.fromkeys(
    ("heappush", "heappop", "heapreplace", "heappushpop", "bisect", "bisect_left", "bisect_right"),
    "_sifted_",
)
_ON_OWNER = {
    **dict.fromkeys(("index", "count", "remove", "insert", "find", "replace"), "_searched_"),
    **dict.fromkeys(("reverse", "split", "lower", "upper"), "_searched_"),
    "copy": "_walked_",
    "sort": "_sorted_",
}


def count_builtin_work(text: str) -> str:
    tree = parse(tidy(text))
    try:
        return ast.unparse(_BuiltinCounter().visit(tree)) if tree else text
    except RecursionError:
        return text


def _wrapped(counter: str, node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Starred | ast.Constant):
        return node
    return ast.Call(ast.Name(counter), [node], [])


class _BuiltinCounter(ast.NodeTransformer):
    """A _BuiltinCounter wraps each value that a built-in walks over in a counting call."""

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = _wrapped("_searched_", node.comparators[-1])
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        copies = isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return _wrapped("_searched_", node) if copies else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return _wrapped("_searched_", node) if isinstance(node.op, ast.Add | ast.Mult) else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = callee(node)
        if name in _ON_ARGUMENTS and len(node.args) == 1:
            node.args[0] = _wrapped(_ON_ARGUMENTS[name], node.args[0])
        elif name in _ON_FIRST_ARGUMENT and node.args:
            node.args[0] = _wrapped(_ON_FIRST_ARGUMENT[name], node.args[0])
        elif isinstance(node.func, ast.Attribute):
            from_front = name == "pop" and [ast.unparse(part) for part in node.args] == ["0"]
            if counter := "_searched_" if from_front else _ON_OWNER.get(name):
                node.func.value = _wrapped(counter, node.func.value)
        return node
