"""Keys take effect in the order in which they were typed, however fast they come.

Textual hands a character to the focused widget at once, but runs a binding only when its key has
bubbled back up to the app. Over a slow link or on a busy machine, text would overtake the
backspace before it, or land in the pane that a key was about to leave.
"""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App
from textual.widget import Widget

_PATIENCE_SECONDS = 5


class OrderedKeysApp(App[None]):
    """Finishes with each key before it handles the next, unless both are plain text."""

    _typing = False
    """The last key was text for the focused widget. More text may queue up behind it."""

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            if not (self._typing and self._is_text(event)):
                await self.catch_up()
            self._typing = self._is_text(event)
            if (
                isinstance(event, events.Key)
                and not self._typing
                and await self._run_binding(event)
            ):
                return
        await super().on_event(event)

    async def _on_key(self, event: events.Key) -> None:
        """The key had no binding in its turn, and must not find one now that it has bubbled up."""
        event.prevent_default()

    def _is_text(self, event: events.Key | events.Paste) -> bool:
        if isinstance(event, events.Paste) or self.focused is None:
            return False
        return self.focused.check_consume_key(event.key, event.character)

    async def _run_binding(self, event: events.Key) -> bool:
        self.app_focus = True
        return await self._check_bindings(event.key, True) or await self._check_bindings(event.key)

    async def catch_up(self) -> None:
        """Waits until what earlier keys set off has reached the screen that is then in front."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._drain_all(), _PATIENCE_SECONDS)

    async def _drain_all(self) -> None:
        settled = None
        while self.screen_stack and settled != (settled := (self.screen, self.focused)):
            for node in (self.focused or self.screen).ancestors_with_self:
                if isinstance(node, Widget):
                    await _drain(node)


async def _drain(widget: Widget) -> None:
    # Twice: handling a key may put a message, such as Changed, behind the first marker.
    for _ in range(2):
        reached = asyncio.Event()
        if widget.call_later(reached.set):
            await reached.wait()
