"""This module turns a signature into the plain data that the Python harness takes."""

from typing import Any

from trainer.catalog.signature import Signature, Type


def plain_signature(signature: Signature) -> dict[str, Any]:
    first, *others = map(_form, signature.forms)
    return {**first, "others": others}


def _form(signature: Signature) -> dict[str, Any]:
    return {
        "kind": signature.kind.value,
        "class": signature.class_name,
        "methods": [
            (m.name, [(p.name, _kind(p.type)) for p in m.parameters], _kind(m.returns))
            for m in signature.methods
        ],
        "nodes": [kind.element.name for kind in signature.types],
    }


def _kind(kind: Type) -> tuple[Any, ...]:
    return kind.name, kind.item and _kind(kind.item), kind.refers_to, kind.budget
