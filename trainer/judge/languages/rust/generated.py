"""This module generates Rust: starters, and the drivers that call solutions."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from trainer.catalog.signature import Method, Parameter, Signature, SignatureKind, Type
from trainer.judge.languages.compiled.adapter import CompilationUnit
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.starters import commented, declared, supplied_types

_NODES = Path(__file__).with_name("runtime") / "nodes"
_TYPES = {
    "int": "i32",
    "long": "i64",
    "double": "f64",
    "string": "String",
    "length": "i32",
    "QuadNode": "Option<Box<Node>>",
    "ListNode": "Option<Box<ListNode>>",
    "TreeNode": "Option<Rc<RefCell<TreeNode>>>",
    "node": "Option<Rc<RefCell<TreeNode>>>",
}
_KEYWORDS = "box|const|final|fn|gen|impl|let|loop|match|mod|move|mut|pub|ref|static|type|use|where"
_APIS = {
    "isBadVersion": """\
impl super::Solution {
    pub fn isBadVersion(&self, version: i32) -> bool { version >= judge::secret("isBadVersion", 0) }
}""",
    "guess": 'pub fn guess(num: i32) -> i32 { judge::secret("guess", 0).cmp(&num) as i32 }',
    "MountainArray": """\
pub struct MountainArray;
impl MountainArray {
    pub fn get(&self, index: i32) -> i32 { judge::secret("get", index) }
    pub fn length(&self) -> i32 { judge::secret_length() }
}""",
}
_STAND_INS = {
    "isBadVersion": r"(\bpub\s+)?\bfn\s+isBadVersion\b[^{};]*\{[^{}]*\}",
    "guess": r"(\b(pub|unsafe)\s+)*\bfn\s+guess\s*\([^{};]*\{\s*\}",
    "MountainArray": r"(#\[[^]]*\]\s*)*(\bpub\s+)?\b(struct|impl)\s+MountainArray\b"
    r"[^{};]*(;|\{\s*\})",
}
_FUNCTION = re.compile(
    r"(?P<const>\bconst\s+)?\bfn\s+(?P<name>\w+)(?:[^{};]|;(?=[\w\s+*]*\])){0,2000}\{"
)
_GUARD = "let _judge_call = judge::Call::enter();"
_FOREIGN = (
    # What the learner's own project keeps in other files, and its stand-in for the API.
    r"\b(pub\s+)?use\s+(crate|super)::[\w:]*(\b(Solution|ListNode|TreeNode|Interval)|\*|\{\s*\})\s*;"
    r"|\b(pub\s+)?mod\s+\w+\s*;"
)


def starter(signature: Signature) -> str:
    nodes = [name for name in supplied_types(signature) if (_NODES / f"{name}.rs").exists()]
    parts = [commented((_NODES / f"{name}.rs").read_text()) for name in nodes]
    if signature.api:
        parts.append(commented(declared(_APIS[signature.api.refers_to]).replace("super::", "")))
    parts += ["use std::cell::RefCell;\nuse std::rc::Rc;\n\n"] * ("TreeNode" in nodes)
    function = signature.kind is SignatureKind.FUNCTION
    headers = [_header(signature, method) for method in signature.methods]
    if not function:
        parts.append(f"struct {signature.class_name} {{\n\n}}\n\n")
        headers.insert(0, f"fn new({', '.join(_parameters(signature.constructor))}) -> Self")
    members = "\n".join(
        f"    {'pub ' * function}{header} {{\n        todo!()\n    }}\n" for header in headers
    )
    return "".join([*parts, f"impl {signature.class_name} {{\n{members}}}\n"])


def solution(unit: CompilationUnit) -> str:
    """Returns the file to compile. The driver is last, so it moves no line and sees all names."""
    code = _rerooted(unit.code).without(_FOREIGN)
    if api := unit.signature.api:
        code = code.without(_STAND_INS[api.refers_to], anywhere=_is_method(api))
    return f'{_guarded(code)}\ninclude!("{unit.name}_driver.rs");\n'


def _rerooted(code: SourceText) -> SourceText:
    """Turns `crate::` into `self::` for what the file defines, since it is a module here."""
    own = set(
        re.findall(r"\b(?:enum|struct|mod|trait|type|fn|const)\s+(\w+)\b(?!\s*;)", code.outline)
    )
    parts, done = [], 0
    for path in re.finditer(r"\bcrate(?=::(\w+))", code.bare):
        if path[1] in own:
            parts += [code.text[done : path.start()], " self"]
            done = path.end()
    return SourceText("".join([*parts, code.text[done:]]))


def _guarded(code: SourceText) -> str:
    """Adds a guard to each recursive function, or the optimiser would hide a stack overflow."""
    starts = [0]
    for header in _FUNCTION.finditer(code.bare):
        call = re.compile(rf"(?:(?<![.\w])|\bself\.){header['name']}\s*\(")
        if not header["const"] and call.search(
            code.bare, header.end(), code.blocks[header.end() - 1]
        ):
            starts.append(header.end())
    return _GUARD.join(code.text[a:b] for a, b in pairwise([*starts, len(code.text)]))


def program(units: Sequence[CompilationUnit]) -> str:
    modules = "".join(f"mod {unit.name};\n" for unit in units)
    drivers = ", ".join(f'("{unit.name}", {unit.name}::judge_driver::drive)' for unit in units)
    return f"{modules}fn main() {{ judge::run(&[{drivers}]) }}\n"


def driver(unit: CompilationUnit) -> str:
    """Writes the driver. What it supplies comes by a glob import, so the solution's names win."""
    signature, needed = unit.signature, supplied_types(unit.signature)
    mentioned = [name for name in ("ListNode", "TreeNode") if name in unit.code.bare]
    nodes = [(_NODES / f"{name}.rs").read_text() for name in dict.fromkeys([*needed, *mentioned])]
    extras = [f"judge::carry!({name});" for name in needed]
    if signature.api:  # a failure in it is placed on the solution's line
        nodes.append(_APIS[signature.api.refers_to].replace("pub fn", "#[track_caller] pub fn"))
    if signature.kind is SignatureKind.DESIGN:
        body = _design(unit)
    elif signature.kind is SignatureKind.CODEC:
        encode, decode = (_call(unit, method) for method in signature.methods)
        body = f"if case.decoding {{\n{decode}}} else {{\n{encode}}}\n"
    else:
        body = _call(unit, signature.methods[0])
    return f"""\
use self::judge_supplied::*;
mod judge_supplied {{
pub use judge::prelude::*;
pub struct Solution;
{"".join(nodes)}}}
pub mod judge_driver {{
use super::*;
use std::{{cell::RefCell, rc::Rc}};
{"".join(extras)}
pub fn drive(case: &mut judge::Case) {{
{body}}}
}}
"""


def _call(unit: CompilationUnit, method: Method) -> str:
    name, owner = _called(unit, method), unit.signature.class_name
    arguments = _arguments(method.arguments)
    if _takes_self(unit, name):
        made = unit.signature.kind is SignatureKind.CODEC and unit.code.mentions(
            r"\bfn\s+new\s*\(\s*\)"
        )
        target = f"{owner}::new()." if made else f"{owner} {{}}."
    else:
        free = re.search(rf"\bfn\s+{name}\b", unit.code.outline)
        target = (
            "super::" if free and not unit.code.mentions(rf"\bimpl\s+{owner}\b") else f"{owner}::"
        )
    first = method.parameters[0]
    if unit.signature.in_place:
        arguments[0] = f"arg_{first.name}.as_mut().unwrap()"
    call = f"unsafe {{ {target}{name}({', '.join(arguments)}) }}"  # as LeetCode's guessNumber is
    if method.returns.name == "void":
        call, answer = f"{call};\nlet result = arg_{first.name}.unwrap();", _write(first.type)
    elif method.returns.name == "length":
        call = _result(method.returns, call)
        answer = f"judge::write_prefix(&arg_{first.name}.unwrap(), result, &mut case.answer);"
    else:
        call, answer = _result(method.returns, call), _write(method.returns)
    return f"{_takes(method.parameters)}case.start_clock();\n{call}\ncase.stop_clock();\n{answer}\n"


def _design(unit: CompilationUnit) -> str:
    signature, branches = unit.signature, []
    for method in signature.methods:
        call = f"object.{_called(unit, method)}({', '.join(_arguments(method.arguments))})"
        if method.returns.name == "void":
            call, answer = f"{call};", "case.answer.null();"
        else:
            call, answer = _result(method.returns, call), _write(method.returns)
        branches.append(
            f'"{method.name}" => {{\n{_takes(method.parameters)}{call}\n'
            f"if case.answer.add(&mut answers) {{ {answer} }}\n}}\n"
        )
    return f"""\
let calls: Vec<String> = judge::Value::read(&mut case.input);
case.input.length();
case.input.length();
{_takes(signature.constructor)}let mut answers = case.answer.open();
if case.answer.add(&mut answers) {{ case.answer.null(); }}
case.start_clock();
let mut object = {signature.class_name}::new({", ".join(_arguments(signature.constructor))});
for call in &calls[1..] {{
case.input.length();
match call.as_str() {{
{"".join(branches)}_ => unreachable!(),
}}
}}
drop(object);
case.stop_clock();
"""


def _called(unit: CompilationUnit, method: Method) -> str:
    """Returns the method's name in the code: snake_case, or camelCase as in some older starters."""
    snake = _snake(method.name)
    kept = unit.code.mentions(rf"\bfn\s+{method.name}\b")
    return method.name if kept and not unit.code.mentions(rf"\bfn\s+{snake}\b") else snake


def _takes_self(unit: CompilationUnit, name: str) -> bool:
    return unit.code.mentions(rf"\bfn\s+{name}\s*(<[^(]*)?\(\s*(&\s*('\w+\s+)?)?(mut\s+)?self\b")


def _takes(parameters: Sequence[Parameter]) -> str:
    lines = []
    for parameter in parameters:
        kind, value = parameter.type, "judge::Value::read(&mut case.input)"
        if kind.name == "node":
            value = f"judge::read_member(&mut case.input, arg_{kind.refers_to}.as_ref().unwrap())"
        if kind.name == "api":
            lines.append(f"case.take_secret({'true' if kind.item else 'false'}, {kind.budget});\n")
            value = kind.refers_to
        if not parameter.hidden:
            lines.append(f"let mut arg_{parameter.name}: Option<{_type(kind)}> = Some({value});\n")
    return "".join(lines)


def _arguments(parameters: Sequence[Parameter]) -> list[str]:
    return [f"judge::Argument::pass(&mut arg_{parameter.name})" for parameter in parameters]


def _result(kind: Type, call: str) -> str:
    return f"let result: {_type(kind)} = judge::Returned::give({call});"


def _write(kind: Type) -> str:
    writer = {"node": "write_member", "QuadNode": "write_quads"}.get(kind.name, "Value::write")
    return f"judge::{writer}(&result, &mut case.answer);"


def _header(signature: Signature, method: Method) -> str:
    parameters = _parameters(method.arguments)
    if signature.in_place:
        parameters[0] = parameters[0].replace(": ", ": &mut ")
    if signature.kind is SignatureKind.DESIGN:
        parameters.insert(0, "&mut self")
    elif signature.kind is SignatureKind.CODEC or _is_method(signature.api):
        parameters.insert(0, "&self")
    returns = "" if method.returns.name == "void" else f" -> {_type(method.returns)}"
    return f"fn {_snake(method.name)}({', '.join(parameters)}){returns}"


def _is_method(api: Type | None) -> bool:
    return api is not None and api.refers_to == "isBadVersion"


def _parameters(parameters: Sequence[Parameter]) -> list[str]:
    return [f"{_snake(p.name)}: {'&' * (p.type.name == 'api')}{_type(p.type)}" for p in parameters]


def _type(kind: Type) -> str:
    if kind.name == "api":
        return kind.refers_to
    return f"Vec<{_type(kind.item)}>" if kind.item else _TYPES.get(kind.name, kind.name)


def _snake(name: str) -> str:
    snake = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
    return f"r#{snake}" if re.fullmatch(_KEYWORDS, snake) else snake
