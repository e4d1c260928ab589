"""Sets up highlighting in the editor. Textual brings queries for Python, Java and Rust."""

from functools import cache

from rich.style import Style
from textual.widgets.text_area import TextAreaTheme
from tree_sitter import Language

from trainer.grammar.tree import load_grammar
from trainer.tui.render.theme import MUTED, PANEL, RULE, SELECTED, SURFACE, SYNTAX, TEXT

_SCRIPT = """
    [(string) (template_string) (regex)] @string
    [(number) (true) (false) (null) (undefined)] @number
    (this) @keyword
    (new_expression constructor: (identifier) @type)
    (function_declaration name: (identifier) @function)
    (method_definition name: (property_identifier) @function)
    (call_expression function: (identifier) @function)
    (call_expression function: (member_expression property: (property_identifier) @function))
    (comment) @comment
"""
_QUERIES = {
    "cpp": """
        [(primitive_type) (type_identifier) (sized_type_specifier) (auto)] @type
        [(string_literal) (char_literal) (raw_string_literal) (system_lib_string)] @string
        [(number_literal) (true) (false) (null)] @number
        (function_declarator declarator: [(identifier) (field_identifier)] @function)
        (call_expression function: (identifier) @function)
        (call_expression function: (field_expression field: (field_identifier) @function))
        (comment) @comment
    """,
    "javascript": _SCRIPT,
    "typescript": f"{_SCRIPT} [(type_identifier) (predefined_type)] @type",
    "kotlin": """
        (user_type (identifier) @type)
        (class_declaration name: (identifier) @type)
        [(string_literal) (character_literal) (multiline_string_literal)] @string
        [(number_literal) (float_literal)] @number
        (function_declaration name: (identifier) @function)
        (call_expression . (identifier) @function)
        [(line_comment) (block_comment)] @comment
    """,
}
_CAPTURES = {
    "keyword": "keyword.function keyword.operator keyword.return conditional repeat exception "
    "include",
    "function": "function.builtin function.call function.macro function.method method method.call",
    "type": "type.builtin type.class type.definition constructor",
    "string": "string.escape escape",
    "number": "float boolean constant.builtin",
    "comment": "",
}

EDITOR_THEME = TextAreaTheme(
    "trainer",
    gutter_style=Style(color=RULE),
    cursor_style=Style(color=SURFACE, bgcolor=TEXT),
    cursor_line_style=Style(bgcolor=SURFACE),
    cursor_line_gutter_style=Style(color=MUTED, bgcolor=SURFACE),
    bracket_matching_style=Style(bgcolor=PANEL, bold=True, underline=True),
    selection_style=Style(bgcolor=SELECTED),
    syntax_styles={
        capture: Style.parse(SYNTAX[kind])
        for kind, others in _CAPTURES.items()
        for capture in (kind, *others.split())
    },
)


@cache
def extra_grammar(language: str) -> tuple[Language, str] | None:
    """Gives the grammar and its highlight query, for a language that Textual lacks."""
    if language not in _QUERIES:
        return None
    grammar = load_grammar(language)
    tokens = {
        grammar.node_kind_for_id(kind) or ""
        for kind in range(grammar.node_kind_count)
        if grammar.node_kind_is_visible(kind) and not grammar.node_kind_is_named(kind)
    }
    keywords = " ".join(f'"{token}"' for token in sorted(tokens) if token.isalpha())
    return grammar, f"[{keywords}] @keyword {_QUERIES[language]}"
