"""Lists every key of every screen."""

from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import DetailScreen
from trainer.tui.coding.menu import MENU
from trainer.tui.render.text import heading, indented, labelled, lines, stack
from trainer.tui.render.theme import CYAN
from trainer.tui.widgets.panes import Pane

_HISTORY = "Import, tick what you have done, make a list, audit, or undo an import"
KEYS = {
    "Everywhere": {
        "1 to 5": "Today, Browse, Progress, Learn, Settings",
        "↑ ↓, j k": "Move or scroll",
        "tab": "The next pane",
        "esc": "Back",
        "f1, ?": "This help",
        "ctrl+q": "Quit. An open attempt resumes next time.",
    },
    "First launch": {
        "enter": "Take the answer, and go on",
        "shift+tab": "The question before",
        "esc": "Skip the rest, and keep what you have answered",
    },
    Tab.TODAY: {
        "enter": "Start, or review what is done",
        "f": "Solve a quick recall's problem in full",
        "i": "I know this: take your word for it, and check in some weeks",
        "s": "Skip for today",
        "p": "Postpone by some days",
        "x": "Suspend, until you bring it back in Browse",
        "u": "Undo today's last change to the plan, or grade",
        "o": "One more problem",
        "w": "A problem from your weakest topic",
        "z": "A random problem, by difficulty or topic",
        "d": "A two-minute drill",
        "m": "Mock interview",
        "h": _HISTORY,
        "a": "Adjust your minutes or your list, when the list will not fit",
        "!": "What is wrong with your own problem or settings files",
    },
    "Quick recall": {
        "enter, space": "Show the idea, the complexity and the code",
        "1 to 4": "Again, Hard, Good, Easy; then on to the day's next recall",
        "← →": "The problem or the answer",
        "f": "Solve it in full instead, before you see the answer",
        "n": "Write or edit your note, once the answer shows. A miss asks for one line.",
    },
    "Link-only problem": {
        "o, c": "Open it in the browser, copy its address",
        "1 to 4": "Grade yourself: Again, Hard, Good, Easy",
        "p": "Pause the clock, or start it again",
        "enter, f": "In a quick recall: compare with your note and code, solve it in full",
        "n, g, a": "Afterwards: your note, change the grade, your earlier code",
    },
    "Lesson": {
        "enter": "Done: on to the problem that follows it",
        "space": "Scroll the page",
        "esc": "Leave it in the plan",
    },
    "Solve": {
        **{entry.keys.replace(",", ", "): entry.title for entry in MENU if entry.short},
        "your cases": "Those that you saved, and the last that failed",
        "in ctrl+t": "ctrl+s saves the input, tab goes to the saved ones, and d removes one",
        "enter": "From the problem or the result, to the code",
        "esc": "Stop a run. Otherwise the menu: all of the above, the way back, and Quit",
    },
    "Editor": {
        "tab, shift+tab": "Indent or dedent the selected lines",
        "ctrl+/": "Comment or uncomment",
        "ctrl+z, ctrl+y": "Undo, redo",
        "shift+arrows": "Select. f6 selects the line, and f7 everything.",
        "ctrl+x, c, v": "Cut, copy, paste",
        "ctrl+a, ctrl+e": "Start or end of the line",
        "ctrl+w, u, k": "Delete a word, to the start of the line, to its end",
    },
    "Review": {
        "← →": "Your code, the idea, the run, each approach, the notes, the pattern, the pitfalls",
        "↓ ↑, space": "On the page Run: step, play",
        "b": "Write it again from a blank editor, without a grade",
        "n": "Write or edit your note",
        "g": "Change or undo the grade",
        "a": "Your earlier attempts and submissions",
        "r, w": "See it run, see it grow",
    },
    "See it run": {
        "→ ←": "A line forwards or back",
        "] [": "An iteration of a loop forwards or back",
        "} {": "The same, for the outermost loop",
        "↓ ↑": "The next or the previous call",
        "home, end": "The first or the last step",
        "a, m": "The next answer, the next call that leaves state changed",
        "d": "Where it goes wrong: the first step that differs from the repaired run",
        "space": "Play or stop",
        "pgdn, pgup": "Scroll the data",
        "i": "Another input",
    },
    Tab.BROWSE: {
        "/": "Search by name, number or URL, and in your notes",
        "t p d l s": "Filter by topic, pattern, difficulty, list or status",
        "c": "Clear the search and the filters",
        "enter": "Solve",
        "z": "Solve a random problem, within the search and the filters",
        "e": "A quick recall of a problem that you have met",
        "i": "I know this",
        "u": "Undo today's last change to the plan, or grade",
        "r": "Read the solution",
        "a": "Your earlier attempts",
        "x": "Suspend, or bring back",
        "m": "Put it on a list of your own, or take it off",
        "n": "Track what you searched for as a link-only problem",
        "v": "Set a link-only problem's difficulty",
        "h": _HISTORY,
    },
    "Import": {
        "tab, ↑ ↓": "Complete the path, choose among the matches",
        "enter": "Import. Afterwards, audit the code that came with it.",
        "a, ←": "In a question: the same answer for all of its kind, the question before",
        "s, r": "Pass over the rows that cannot be read, read the file again",
        "u": "Take the import back",
        "t": "Make the new list your target",
        "esc": "Stop, and import nothing",
    },
    "Ticking": {
        "space": "Tick or untick a problem, or a whole topic",
        "← →": "The previous or the next topic",
        "/, l": "Search, another list",
        "enter": "Record the ticked problems as done",
    },
    "Audit": {
        "↑ ↓": "Another failure",
        "space, b": "Scroll it down or up",
        "n": "The line, then the repair, at no cost",
        "c": "Your code, with that line marked",
        "esc, g": "Stop, and keep the verdicts so far; go on",
    },
    Tab.PROGRESS: {
        "← →": "Readiness, its curve, patterns, pitfalls, calendar, load, times",
        "a, b, c": "Start one of the things that would help most",
        "p": "A recurring pitfall, and your code that had it",
        "w": "A problem from your weakest topic",
    },
    Tab.LEARN: {"→ ←": "Open or close a topic", "space": "Scroll the page"},
    Tab.SETTINGS: {
        "enter": "Change a setting. It is saved at once.",
        "h": _HISTORY,
        "a": "Adjust your minutes or your list, when the list will not fit",
    },
    "Drills": {
        "ctrl+s": "Fix the bug: submit",
        "ctrl+g, ctrl+n": "Fix the bug: show the answer",
        "f2": "Fix the bug: the menu",
        "enter": "Name the pattern: choose. Recall: show the answer",
        "1 to 4": "Recall: Again, Hard, Good, Easy",
    },
    "Mock interview": {
        "enter": "Open a problem; give an answer; in the debrief, review",
        "ctrl+s": "Say that you are done",
        "ctrl+n": "Pass over a question",
        "↑ ↓": "Scroll the problem under a question",
        "f": "Finish, and read the debrief",
        "← →": "Another problem of the debrief",
    },
}
_ALSO = {"Solve": "Editor"}


class HelpScreen(DetailScreen):
    """Shows the keys, beginning with those of the screen that it was opened from."""

    DEFAULT_CSS = """
    HelpScreen { align-horizontal: center; }
    HelpScreen Pane { max-width: 104; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "back", show=False)]

    def __init__(self, section: str) -> None:
        super().__init__()
        self._first, self._page = (section, _ALSO.get(section)), Pane("Keys")

    def body(self) -> ComposeResult:
        yield self._page

    def on_mount(self) -> None:
        self.top_bar.show(Text("Help", "bold"))
        self._page.show(stack(*map(_section, sorted(KEYS, key=lambda s: s not in self._first))))


def _section(title: str) -> RenderableType:
    rows = ((Text(f"{key:<14}", CYAN), Text(does)) for key, does in KEYS[title].items())
    return lines(heading(title), indented(labelled(rows)))
