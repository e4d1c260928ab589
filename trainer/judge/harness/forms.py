"""This module finds which form of a problem's signature a Python solution is written for."""

from __future__ import annotations

from trainer.judge.harness.loading import PythonSolution, SolutionNotFound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Form = dict[str, Any]
    """A signature as plain data."""

_STUB_BYTES = len((lambda: None).__code__.co_code) + 2


def find_form(
    solution: PythonSolution, namespace: dict[str, Any], forms: list[Form]
) -> tuple[Form, Any, list[str]]:
    """Returns the form, the class to make an instance of, and its own spelling of each method."""
    classes = [(form, namespace.get(form["class"])) for form in forms]
    found = [(f, c) for f, c in classes if isinstance(c, type) and all(_spellings(f, dir(c)))]
    if found:
        # A class that was pasted below the starter replaces it, whatever its name.
        last = max((form["class"] for form, _ in found), key=list(namespace).index)
        found = [(form, owner) for form, owner in found if form["class"] == last]
    elif forms[0]["kind"] != "design":
        bare = [form for form in forms if all(_spellings(form, list(namespace)))]
        found = [(form, _class_of_functions(form, namespace)) for form in bare]
    if not found:
        raise SolutionNotFound(_what_is_missing(classes))
    form, owner = max(found, key=_how_recent)
    spelled = _spellings(form, dir(owner))
    for other, _ in found[1:]:
        for place, (_, (_, item, *_)) in enumerate(other["methods"][0][1]):
            if item and item[0] == "Interval":
                from trainer.judge.harness.intervals import takes_objects  # `ast` is slow to import

                form = other if takes_objects(solution, spelled[0], place) else form
    return form, owner, spelled


def _how_recent(found: tuple[Form, Any]) -> tuple[bool, int]:
    """Ranks the methods of two forms in one class: a stub never counts, and else the later does."""
    form, owner = found
    code = getattr(getattr(owner, _spellings(form, dir(owner))[0]), "__code__", None)
    return (len(code.co_code) > _STUB_BYTES, code.co_firstlineno) if code else (True, 0)


def _class_of_functions(form: Form, namespace: dict[str, Any]) -> type:
    asked = {name: staticmethod(namespace[name]) for name in _spellings(form, list(namespace))}
    functions = {
        key: value if value.__code__.co_varnames[:1] == ("self",) else staticmethod(value)
        for key, value in namespace.items()
        if getattr(value, "__module__", "") == "solution" and hasattr(value, "__code__")
    }
    return type(form["class"], (), asked | functions)


def _what_is_missing(classes: list[tuple[Form, Any]]) -> str:
    lacking: dict[str, list[str]] = {}
    for form, owner in classes:
        if isinstance(owner, type):
            place = _spellings(form, dir(owner)).index("")
            lacking.setdefault(form["class"], []).append(form["methods"][place][0])
    if lacking:
        return " ".join(f"The class {c} has no method {_any_of(m)}." for c, m in lacking.items())
    names = [form["class"] for form, _ in classes]
    methods = [form["methods"][0][0] for form, _ in classes]
    return f"There is no class {_any_of(names)} with a method {_any_of(methods)}."


def _any_of(names: list[str]) -> str:
    return " or ".join(dict.fromkeys(names))


def _spellings(form: Form, names: list[str]) -> list[str]:
    """Gives each method as one of `names`, in camelCase or snake_case, or else as ""."""
    plain = {name.replace("_", "").lower(): name for name in reversed(names) if name[0] != "_"}
    return [
        method if method in names else plain.get(method.replace("_", "").lower(), "")
        for method, _, _ in form["methods"]
    ]
