"""This module generates C++: starters, and the drivers that call solutions."""

import re
from collections.abc import Sequence
from pathlib import Path

from trainer.catalog.signature import Method, Parameter, Signature, SignatureKind, Type
from trainer.judge.languages.compiled.adapter import CompilationUnit
from trainer.judge.languages.compiled.starters import commented, declared, supplied_types

_NODES = Path(__file__).with_name("runtime") / "nodes"
_TYPES = {
    "int": ("int", "Integer<int>"),
    "long": ("long long", "Integer<long long>"),
    "double": ("double", "Double"),
    "bool": ("bool", "Bool"),
    "char": ("char", "Char"),
    "string": ("string", "String"),
    "encoded": ("string", "Encoded"),
    "ListNode": ("ListNode*", "List<ListNode>"),
    "TreeNode": ("TreeNode*", "Tree<TreeNode>"),
    "node": ("TreeNode*", "Member<TreeNode>"),
    "RandomNode": ("Node*", "RandomList<Node>"),
    "GraphNode": ("Node*", "Graph<Node>"),
    "QuadNode": ("Node*", "Quads<Node>"),
    "length": ("int", "Integer<int>"),
    "Interval": ("Interval", "Span<Interval>"),
    "void": ("void", ""),
}
"""Each with the struct of kinds.hpp that carries it."""
_APIS = {
    "isBadVersion": """\
bool isBadVersion(int version) { return version >= harness::secret("isBadVersion"); }""",
    "guess": """\
int guess(int num) { int pick = harness::secret("guess"); return (pick > num) - (pick < num); }""",
    "MountainArray": """\
struct MountainArray {
    int get(int index) const { return harness::secret("get", index); }
    int length() const { return harness::secret_length(); }
};""",
}
# Headers of the learner's own project, and tuning for another machine.
_FOREIGN = r"(?m)^[ \t]*#[ \t]*(include[ \t]*$|pragma[ \t]+GCC[ \t]+(optimize|target).*)"
_STAND_IN = r"(\b(static|inline|extern)\s+)?\b\w+\s+NAME\s*(\([^(){}]*\)\s*)?(;|\{\s*\};?)"
_SELDOM_NEEDED = {
    "any": r"any\s*<|any_cast",
    "atomic": "atomic",
    "charconv": "from_chars|to_chars",
    "chrono": "chrono",
    "complex": "complex",
    "format": "format",
    "forward_list": "forward_list",
    "fstream": "[io]?fstream",
    "iomanip": "setw|setfill|setprecision|quoted",
    "mutex": "mutex",
    "numbers": "numbers::pi",
    "random": r"mt19937\w*|random_device|\w+_engine|\w+_distribution|minstd_rand",
    "ranges": "ranges|views",
    "regex": "regex",
    "span": r"span\s*<\w+|span\s*[({]\w+",
    "thread": "thread|this_thread",
    "valarray": "valarray",
    "variant": "variant",
}


def starter(signature: Signature) -> str:
    supplied = [(_NODES / f"{name}.hpp").read_text() for name in supplied_types(signature)]
    if signature.api:
        supplied.append(declared(_APIS[signature.api.refers_to]))
    members = [
        f"    {_type(m.returns)} {m.name}({_parameters(m.arguments)}) {{\n"
        f"{'' if m.returns.name == 'void' else '        return {};'}\n    }}\n"
        for m in signature.methods
    ]
    name = signature.class_name
    if signature.kind is SignatureKind.DESIGN:
        members.insert(0, f"    {name}({_parameters(signature.constructor)}) {{\n\n    }}\n")
    return "".join(
        [*map(commented, supplied), f"class {name} {{\npublic:\n", "\n".join(members), "};\n"]
    )


def solution(unit: CompilationUnit) -> str:
    """Returns the file to compile. Its last line keeps a missing `;` from being the driver's."""
    code = unit.code.without(_FOREIGN)
    if api := unit.signature.api:
        code = code.without(_STAND_IN.replace("NAME", api.refers_to))
    return f"{code.text}\nnamespace {{}}\n"


def program(units: Sequence[CompilationUnit]) -> str:
    headers = [
        f"#if __has_include(<{header}>)\n#include <{header}>\n#endif\n"
        for header, names in _SELDOM_NEEDED.items()
        if any(unit.code.mentions(rf"\b({names})\b") for unit in units)
    ]
    parts = [_with_driver(unit) for unit in units]
    if len(units) > 1:
        parts = [f"namespace {unit.name} {{\n{part}}}\n" for unit, part in zip(units, parts)]
    return "".join([*headers, "#define main solution_main\n", *parts])


def _with_driver(unit: CompilationUnit) -> str:
    mentioned = [name for name in ("ListNode", "TreeNode") if name in unit.code.bare]
    nodes = [
        (_NODES / f"{name}.hpp").read_text()
        for name in dict.fromkeys([*supplied_types(unit.signature), *mentioned])
        if not _defines(unit, _type(Type(name)).rstrip("*"))
    ]
    if api := unit.signature.api:
        nodes.append(f"{_APIS[api.refers_to]}\n")
    # The solution's macros, such as `#define int long long`, must not reach the driver.
    macros = re.findall(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)", unit.code.bare)
    undone = [f"#undef {name}\n" for name in macros]
    if unit.signature.kind is SignatureKind.DESIGN:
        body = _design(unit.signature)
    elif unit.signature.kind is SignatureKind.CODEC:
        encode, decode = unit.signature.methods
        if encode.returns.name == "string":
            encode = Method(encode.name, encode.parameters, Type("encoded"))
        body = (
            f"if (harness::decoding) {{\n{_call(unit, decode)}}} else {{\n{_call(unit, encode)}}}\n"
        )
    else:
        body = _call(unit, unit.signature.methods[0])
    driver = f'static harness::Driver judge_driver("{unit.name}", [] {{\n{body}}});\n'
    return "".join([*nodes, f'#include "{unit.name}.cpp"\n', *undone, driver])


def _defines(unit: CompilationUnit, name: str) -> bool:
    return bool(re.search(rf"\b(class|struct)\s+{name}\s*(final\s*)?[{{:]", unit.code.outline))


def _call(unit: CompilationUnit, method: Method) -> str:
    free = re.search(rf"\b{method.name}\s*\(", unit.code.outline) and not _defines(
        unit, unit.signature.class_name
    )
    call = f"{'' if free else 'judge_object->'}{method.name}({_arguments(method.arguments)})"
    first = method.parameters[0]
    puts = [f"{_kind(first.type)}::put(arg_{first.name});\n"] if unit.signature.in_place else []
    if method.returns.name != "void":
        call = f"{_kind(method.returns)}::type judge_result = {call}"
        puts.append(f"{_kind(method.returns)}::put(judge_result);\n")
    if len(puts) > 1:
        puts = ["harness::Items judge_parts;\n", *(f"if (judge_parts.add()) {put}" for put in puts)]
    return (
        f"{_takes(method.parameters)}harness::start_clock();\n"
        f"auto *judge_object = new {'int' if free else unit.signature.class_name}();\n{call};\n"
        f"harness::stop_clock();\n{''.join(puts)}delete judge_object;\n"
    )


def _design(signature: Signature) -> str:
    branches = []
    for method in signature.methods:
        call = f"judge_object->{method.name}({_arguments(method.arguments)})"
        if method.returns.name == "void":
            call += ";\nif (judge_answers.add()) harness::put_null();"
        else:
            kind = _kind(method.returns)
            call = f"{kind}::type judge_result = {call};\n"
            call += f"if (judge_answers.add()) {kind}::put(judge_result);"
        branches.append(
            f'if (*judge_call == "{method.name}") {{\n{_takes(method.parameters)}{call}\n}}'
        )
    return f"""\
auto judge_calls = harness::Vector<harness::String>::take();
harness::take_length();
harness::take_length();
{_takes(signature.constructor)}harness::Items judge_answers;
if (judge_answers.add()) harness::put_null();
harness::start_clock();
auto *judge_object = new {signature.class_name}({_arguments(signature.constructor)});
for (auto judge_call = judge_calls.begin() + 1; judge_call != judge_calls.end(); ++judge_call) {{
harness::take_length();
{" else ".join(branches)}
}}
delete judge_object;
harness::stop_clock();
"""


def _takes(parameters: Sequence[Parameter]) -> str:
    """Declares the arguments as variables, so a solution may take each by value or by reference."""
    lines = []
    for parameter in parameters:
        kind = parameter.type
        other = kind.refers_to and f"arg_{kind.refers_to}"
        if kind.name == "api":
            length = "harness::take_length()" if kind.item else "1"
            lines.append(f"harness::take_secret({length}, {kind.budget});\n")
            lines += [f"{kind.refers_to} arg_{parameter.name};\n"] if kind.item else []
        elif kind.name == "cycle":
            lines.append(f"harness::take_cycle({other});\n")
        else:
            lines.append(f"auto arg_{parameter.name} = {_kind(kind)}::take({other});\n")
    return "".join(lines)


def _arguments(parameters: Sequence[Parameter]) -> str:
    return ", ".join(f"arg_{parameter.name}" for parameter in parameters)


def _parameters(parameters: Sequence[Parameter]) -> str:
    return ", ".join(f"{_type(p.type)}{'&' if p.type.item else ''} {p.name}" for p in parameters)


def _type(kind: Type) -> str:
    if kind.name == "api":
        return kind.refers_to
    return f"vector<{_type(kind.item)}>" if kind.item else _TYPES[kind.name][0]


def _kind(kind: Type) -> str:
    return (
        f"harness::Vector<{_kind(kind.item)}>" if kind.item else f"harness::{_TYPES[kind.name][1]}"
    )
