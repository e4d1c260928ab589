"""These helpers serve the starters and drivers of every compiled language."""

import re

from trainer.catalog.signature import NODES, Signature

APIS = ("isBadVersion", "guess", "MountainArray")
"""Those that every language supplies."""


def commented(text: str) -> str:
    """Wraps supplied code in a block comment, which all these languages write alike."""
    lines = "".join(f" * {line}".rstrip() + "\n" for line in text.strip().split("\n"))
    return f"/* The judge supplies this:\n{lines} */\n"


def declared(definition: str) -> str:
    """Drops the bodies of functions that are each written on one line."""
    return re.sub(r"( const)? \{ .*", ";", definition)


def supplied_types(signature: Signature) -> list[str]:
    """Lists the types of a signature whose classes the judge supplies."""
    names = (kind.element.name for kind in signature.types)
    return list(dict.fromkeys(name for name in names if name in (*NODES, "Interval")))
