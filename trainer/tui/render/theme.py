"""Defines the palette: style sheets use the theme's variables, and text the colours by name."""

from textual.theme import Theme

BACKGROUND = "#16181d"
SURFACE = "#1e2128"
PANEL = "#2a2e38"
RULE = "#4b5262"
MUTED = "#98a0b1"
TEXT = "#d7dbe3"
BLUE = "#7fb0f5"
CYAN = "#74cfd6"
GREEN = "#8fd19a"
YELLOW = "#ebc680"
ORANGE = "#f0a479"
RED = "#f2858c"
VIOLET = "#c3a3f2"
SELECTED = "#282f5c"  # navy, also where a terminal has only 256 colours
MARKED = "#54382b"

THEME = Theme(
    name="trainer",
    primary=BLUE,
    secondary=CYAN,
    accent=BLUE,
    warning=YELLOW,
    error=RED,
    success=GREEN,
    foreground=TEXT,
    background=BACKGROUND,
    surface=SURFACE,
    panel=PANEL,
    variables={
        "border": BLUE,
        "border-blurred": RULE,
        "text-muted": MUTED,
        "block-cursor-background": SELECTED,
        "block-cursor-foreground": TEXT,
        "block-cursor-text-style": "none",
        "block-cursor-blurred-background": PANEL,
        "input-selection-background": SELECTED,
        "scrollbar": RULE,
        "scrollbar-hover": MUTED,
        "scrollbar-active": BLUE,
        "scrollbar-background": BACKGROUND,
        "scrollbar-background-hover": BACKGROUND,
        "scrollbar-background-active": BACKGROUND,
        "scrollbar-corner-color": BACKGROUND,
    },
)

SYNTAX = {
    "keyword": VIOLET,
    "function": BLUE,
    "type": CYAN,
    "string": GREEN,
    "number": ORANGE,
    "comment": f"italic {MUTED}",
}
DIFFICULTY = {"easy": GREEN, "medium": YELLOW, "hard": RED}
GRADE = {"again": RED, "hard": YELLOW, "good": GREEN, "easy": CYAN}
