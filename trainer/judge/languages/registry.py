"""This module finds a language's adapter by the language's id."""

from typing import TYPE_CHECKING

from trainer.errors import InputError
from trainer.judge.languages.language import Language
from trainer.judge.languages.python.adapter import PYTHON

if TYPE_CHECKING:
    from trainer.judge.languages.compiled.language import CompiledLanguage

COMPILED = ("java", "cpp", "javascript", "typescript", "rust", "kotlin")
LANGUAGES = ("python", *COMPILED)


def language(name: str) -> Language:
    """Returns the adapter of one of LANGUAGES, and raises InputError for any other name."""
    return PYTHON if name == "python" else compiled_language(name)


def compiled_language(name: str) -> "CompiledLanguage":
    """Returns the adapter of one of COMPILED. It is imported here, so Python never waits for it."""
    match name:
        case "java":
            from trainer.judge.languages.jvm.java import JAVA

            return JAVA
        case "cpp":
            from trainer.judge.languages.cpp.adapter import CPP

            return CPP
        case "javascript":
            from trainer.judge.languages.node.adapter import JAVASCRIPT

            return JAVASCRIPT
        case "typescript":
            from trainer.judge.languages.node.typescript import TYPESCRIPT

            return TYPESCRIPT
        case "rust":
            from trainer.judge.languages.rust.adapter import RUST

            return RUST
        case "kotlin":
            from trainer.judge.languages.jvm.kotlin import KOTLIN

            return KOTLIN
    raise InputError(f"{name!r} is not one of the languages: {', '.join(LANGUAGES)}.")
