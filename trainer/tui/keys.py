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

_PATIENCE_SECONDS = 2


class OrderedKeysApp(App[None]):
    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self._catch_up()
            if isinstance(event, events.Key) and await self._run_binding(event):
                return
        await super().on_event(event)

    async def _run_binding(self, key: events.Key) -> bool:
        focused = self.focused
        if not self.app_focus or (focused and focused.check_consume_key(key.key, key.character)):
            return False
        return await self._check_bindings(key.key, True) or await self._check_bindings(key.key)

    async def _catch_up(self) -> None:
        """Waits until what earlier keys set off has reached the screen that is then in front."""
        settled = None
        while self.screen_stack and settled != (settled := (self.screen, self.focused)):
            for node in (self.focused or self.screen).ancestors_with_self:
                reached = asyncio.Event()
                if isinstance(node, Widget) and node.call_later(reached.set):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(reached.wait(), _PATIENCE_SECONDS)
