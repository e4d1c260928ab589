"""Each platform's clipboard programs, played by scripts that keep the text in a file."""

import os
from base64 import b64encode

import pyperclip
import pytest

from trainer.judge.source import MAX_SOURCE_BYTES

COPY, PASTE = 'cat > "$BOARD"', 'cat "$BOARD"'
PLATFORMS = {
    "macOS": (pyperclip.init_osx_pbcopy_clipboard, {"pbcopy": COPY, "pbpaste": PASTE}),
    "Wayland": (pyperclip.init_wl_clipboard, {"wl-copy": COPY, "wl-paste": PASTE}),
    "X11": (
        pyperclip.init_xclip_clipboard,
        {"xclip": f'if [ "$3" = -o ]; then {PASTE}; else {COPY}; fi'},
    ),
    "WSL": (
        pyperclip.init_wsl_clipboard,
        {"clip.exe": f"iconv -f UTF-16LE -t UTF-8 | {COPY}", "powershell.exe": f"{PASTE} | base64"},
    ),
}


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Installs programs as the system's clipboard, and gives the file that they keep."""

    def install(choose, programs):
        (folder := tmp_path / "bin").mkdir()
        for name, script in programs.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setenv("BOARD", str(tmp_path / "board"))
        for name, function in zip(("copy", "paste"), choose()):
            monkeypatch.setattr(pyperclip, name, function)
        (tmp_path / "board").touch()
        return tmp_path / "board"

    return install


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_copy_cut_and_paste_use_the_systems_clipboard(opened, system, platform):
    board = system(*PLATFORMS[platform])
    async with opened() as user:
        user.app._system_clipboard._calls.patience = user.app.calls.patience
        await user.solve("subsets", "π = 3")
        await user.press("f7", "ctrl+c")
        await user.until(lambda: board.read_bytes() == "π = 3".encode())
        board.write_bytes("é = 1\r\nb = [/]".encode())
        await user.press("ctrl+v", "!")
        assert user.screen.editor.text == "é = 1\nb = [/]!"
        await user.press("f7", "ctrl+x", "ctrl+v", "ctrl+v")
        assert user.screen.editor.text == "é = 1\nb = [/]!" * 2


async def test_a_search_takes_a_pasted_line_and_the_editor_refuses_too_much(opened, system):
    board = system(*PLATFORMS["X11"])
    async with opened() as user:
        user.app._system_clipboard._calls.patience = user.app.calls.patience
        board.write_text("https://leetcode.com/problems/subsets/\n")
        await user.press("2", "/", "ctrl+v", "enter", "enter", "enter")
        board.write_text("x" * (MAX_SOURCE_BYTES + 1))
        await user.press("ctrl+v")
        await user.sees("78. Subsets", "Nothing was pasted")


@pytest.mark.parametrize("script", [None, "exit 1", "exec sleep 1"])
async def test_without_a_working_clipboard_the_terminal_and_the_app_have_the_copy(
    opened, system, monkeypatch, script
):
    if script:
        system(pyperclip.init_xclip_clipboard, {"xclip": script})
    async with opened() as user:
        user.app._system_clipboard._calls.patience = 0.1
        written = []
        monkeypatch.setattr(user.app._driver, "write", written.append)
        await user.solve("subsets", "remote")
        await user.press("f7", "ctrl+c", "end", "ctrl+v")
        assert user.screen.editor.text == "remoteremote"
        assert f"\x1b]52;c;{b64encode(b'remote').decode()}\a" in written
