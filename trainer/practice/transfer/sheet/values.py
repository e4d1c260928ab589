"""Reads results, ticks, ratings and times as people write them."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

from trainer.schedule.grading import Grade


class Mark(Enum):
    """Names a result that is no grade by itself."""

    YES = "yes"
    NO = "no"
    """Not solved: a failure on a row with a date, and otherwise still to do."""
    TO_DO = "todo"


Result = Grade | Mark
HOURS, MINUTES = "h:mm", "m:ss"
_MAX_MINUTES = 24 * 60
_LONGEST_HOURS = 3
"""A spreadsheet stores a typed 12:30 as 12:30:00. Past this, the first part is minutes."""

_SYMBOLS = {
    **dict.fromkeys(map(ord, "✅✔✓☑√👍🟢🟩"), " yes "),
    **dict.fromkeys(map(ord, "❌✗✘✖×❎👎🔴🟥⏳🚧"), " no "),
    **dict.fromkeys(map(ord, "☐⬜□🔲"), " false "),
    **dict.fromkeys(map(ord, "🟡🟨🟠⚠🔁🔄"), " revisit "),
    **dict.fromkeys(map(ord, "'’"), ""),
}
_HINT = r"(?:hints?|help|assistance|hinted|assisted)"
_ANSWER = r"(?:solutions?|editorial|answers?|videos?|discussion|youtube|chatgpt|ai)"
_SEEING = r"(?:(?:look\w*(?: at| up)?|see\w*|saw|read\w*|watch\w*|us\w+|need\w*|any|a|the) )*"
_PHRASES: list[tuple[Result, str]] = [
    (
        Grade.GOOD,
        rf"(?:without|w o|no) {_SEEING}(?:{_HINT}|{_ANSWER})|optimal(?:ly)?(?: solution)?",
    ),
    (
        Mark.TO_DO,
        r"not (?:yet )?(?:started|attempted|tried)|not yet|to ?do|to (?:solve|be done)|planned|new"
        r"|pending|backlog|skip(?:ped)?|later|queued|up ?(?:next|coming)|unattempted|unseen|locked",
    ),
    (
        Grade.AGAIN,
        r"(?:could ?n[o]?t|did ?n[o]?t|can ?n?o?t|unable to|failed to) (?:solve|finish|do)(?: it)?"
        r"|fail(?:ed|ure)?|gave ?up|stuck|wrong(?: answer)?|incorrect|wa|tle|mle|dnf|forgot"
        r"|time limit exceeded|runtime error|timed out|partial(?:ly)?|copied|looked(?: it)? up",
    ),
    (Mark.NO, r"not (?:solved|done|completed?|finished)|un(?:solved|finished)|incomplete"),
    (Mark.NO, r"in ?progress|doing|started|wip|no|n|false|unchecked"),
    (
        Grade.HARD,
        rf"{_HINT}|hard|struggled?|shaky|slow(?:ly)?|brute ?force(?: solution)?"
        r"|(?:sub ?|not )optimal|revisit|review|redo|retry|revise|revision|repeat|practi[cs]e"
        r"|(?:do|try|solve) again",
    ),
    (Grade.AGAIN, rf"again|{_ANSWER}"),
    (Grade.EASY, r"easy|easily|trivial"),
    (
        Grade.GOOD,
        r"good|alone|independent(?:ly)?|unaided|(?:my)?self|own|(?:first|1st) (?:try|attempt)",
    ),
    (
        Mark.YES,
        r"(?:re)?solved|pass(?:ed)?|accepted|ac|done|completed?|finished|success(?:ful)?|correct"
        r"|mastered|reviewed|revised|clean|ok(?:ay)?|yes|y|true|checked",
    ),
]
_PHRASE = re.compile("|".join(rf"\b({phrase})\b" for _, phrase in _PHRASES))
_FILLER = re.compile(
    r"\b(?:with|w|a|an|the|after|but|and|to|for|on|my|by|in|at|of|it|some|little|small|one|more|only"
    r"|\d|need\w*|us(?:ed|ing)|look(?:ed|ing)?|saw|seeing|read(?:ing)?|watch(?:ed|ing)|viewed|had)\b"
)
_TRAILING = re.compile(r" ?(?:\([^()\d]+\)|[^\x00-\u2000]+| - [^\d]+)$")
_TROUBLE = re.compile(r"(?i)\b(?:failed|gave up|could ?n|stuck|look(?:ed| at)|hint)")
_TRIED = ("attempted", "tried")
_NUMBER = r"(\d+(?:[.,]\d+)?)"
_DURATION = re.compile(
    rf"(?:{_NUMBER} ?h(?:ours?|rs?)? ?)?(?:{_NUMBER} ?(?:m|mins?|minutes?|')?\.? ?)??"
    rf"(?:(?<![\d.,]){_NUMBER} ?(?:s|secs?|seconds?))?"
)
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(?: ?m(?:ins?)?)?")
_CONFIDENCE = {
    **dict.fromkeys(("very low", "low", "weak", "poor", "shaky", "unsure", "no", "red"), 0.0),
    **dict.fromkeys(("medium", "med", "mid", "moderate", "ok", "okay", "fair", "yellow"), 0.6),
    **dict.fromkeys(("very high", "high", "strong", "good", "confident", "yes", "green"), 1.0),
}


class AmbiguousTime(ValueError):
    """A time such as 1:30 could be in either of two units."""


@lru_cache(maxsize=4096)
def read_status(text: str) -> Result | None:
    """Reads "Done", "✅" or "Solved with a hint". It is None if any word is not understood."""
    text = {"[x]": "yes", "[ ]": "no", "[]": "no"}.get(text.lower(), text[:100])
    words = " ".join(re.findall(r"[^\W_]+", text.casefold().translate(_SYMBOLS)))
    if words in _TRIED:
        return Grade.AGAIN
    found = [_PHRASES[(each.lastindex or 1) - 1][0] for each in _PHRASE.finditer(words)]
    if not found or _FILLER.sub("", _PHRASE.sub("", words)).strip():
        return None
    grades = [each for each in found if isinstance(each, Grade)]
    if Mark.TO_DO in found:
        return None if grades or Mark.YES in found else Mark.TO_DO
    if Mark.NO in found:
        if Mark.YES in found or (grades and min(grades) > Grade.HARD):
            return None
        return Grade.AGAIN if grades else Mark.NO
    return min(grades) if grades else Mark.YES


def is_cross(text: str) -> bool:
    """Says whether it is a mark of failure, and no mere box that was left empty."""
    return bool(text) and not text.strip("❌✗✘✖×👎🔴🟥")


def is_unticked(text: str) -> bool:
    return read_status(text) in (Mark.NO, Mark.TO_DO) and not is_cross(text)


def split_result(text: str) -> tuple[str, Result | None]:
    """Takes the result off the end of a cell such as "2026-10-02 ❌" or "21 Oct (hint)"."""
    found = _TRAILING.search(text[:100])
    if found and found.start() and (result := read_status(found[0])):
        return text[: found.start()], result
    return text, None


def trouble_in(note: str) -> Grade | None:
    """Gives the grade of a note in which a whole clause says that it went wrong."""
    clauses = re.split(r"(?i)\bhints?:|[,;.:()\n]| - ", note[:300])  # "Hint: sort" is advice
    results = (read_status(clause) for clause in clauses if _TROUBLE.search(clause))
    return min((r for r in results if isinstance(r, Grade) and r < Grade.GOOD), default=None)


def read_result(text: str) -> Grade:
    """Reads the result of practice that is known to have happened."""
    result = read_status(text) if text.strip("-–—? ") else Mark.YES
    if result is None or result is Mark.TO_DO:
        raise ValueError("is not one of solved, failed, again, hard, good, easy")
    if isinstance(result, Grade):
        return result
    return Grade.GOOD if result is Mark.YES else Grade.AGAIN


def read_rating(text: str, top: int) -> float | None:
    """Gives a rating as a share of its scale: "2" of `top`, "2/5", "40%", stars, or "low"."""
    if stars := sum(map(text.count, "★⭐")):
        return stars / 5
    if rated := re.match(rf"{_NUMBER} ?(?:(%)|/ ?([1-9]\d*))?(?:$| )", text):
        return _number(rated[1]) / (100 if rated[2] else int(rated[3] or top))
    return _CONFIDENCE.get(" ".join(re.findall(r"\w+", text.casefold().translate(_SYMBOLS)[:40])))


def clock_form(texts: Iterable[str]) -> str | None:
    """Says whether a column's times are HOURS or MINUTES, if some of them show it."""
    clocks = [clock for text in texts if (clock := _CLOCK.fullmatch(text))]
    firsts = {int(clock[1]) for clock in clocks if not int(clock[3] or 0)}
    if firsts and max(firsts) > _LONGEST_HOURS:
        return MINUTES
    return HOURS if 0 in firsts else None


def read_seconds(text: str, form: str | None = None, unit: float = 1) -> float | None:
    """Reads a duration. `form` settles 1:30, and `unit` is the minutes in a bare number."""
    text = text.lower().strip("~+<>≈ ")
    if not text.strip("-–—?") or text == "n/a":
        return None
    if clock := _CLOCK.fullmatch(text):
        first, second, third = (int(part or 0) for part in clock.groups())
        if third or (first <= 1 if clock[3] else first == 0 and form != MINUTES):
            form = HOURS
        elif not (form := form or clock_form([text]) or (clock[3] and HOURS)):
            raise AmbiguousTime("could be hours and minutes, or minutes and seconds; write minutes")
        minutes = first * 60 + second + third / 60 if form == HOURS else first + second / 60
    elif re.fullmatch(rf"{_NUMBER}(e[+-]?\d\d?)?", text):
        minutes = _number(text) * unit
    elif span := re.fullmatch(r"(\d+) ?[-–] ?(\d+) ?(?:m|mins?|minutes)", text):
        minutes = (int(span[1]) + int(span[2])) / 2
    elif len(text) < 40 and (parts := _DURATION.fullmatch(text)):
        hours, rest, seconds = map(_number, parts.groups("0"))
        minutes = hours * 60 + rest + seconds / 60
    else:
        raise ValueError("is not a number of minutes")
    if minutes > _MAX_MINUTES:
        raise ValueError("is more than a day")
    return round(minutes * 60.0, 1) or None


def _number(text: str) -> float:
    return float(text.replace(",", "."))
