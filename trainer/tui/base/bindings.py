"""Says which keys are worth offering: those that apply, and that reach the trainer."""

import os

from textual.screen import Screen

_KEPT_BY_VS_CODE = {"ctrl+f", "ctrl+g", "ctrl+p", "ctrl+q", "f1", "f3"}


class RefusingScreen(Screen[None]):
    """Lets a screen say why one of its actions does not apply just now.

    `check_action` is for a key that then has another meaning, and so needs no excuse.
    """

    def why_not(self, action: str) -> str:
        """Returns the sentence to show instead of acting, or nothing if the action applies."""
        return ""


def refusal(owner: object, action: str) -> str:
    """Says why a screen refuses an action, as a binding writes it. Empty if it does not."""
    name = action.partition("(")[0]
    return (
        owner.why_not(name)
        if isinstance(owner, RefusingScreen) and owner.check_action(name, ())
        else ""
    )


def usable(keys: str) -> str:
    """Returns the first of these keys that the terminal does not keep to itself, if any."""
    kept = _KEPT_BY_VS_CODE if os.environ.get("TERM_PROGRAM") == "vscode" else ()
    return next((key for key in keys.split(",") if key not in kept), "")
