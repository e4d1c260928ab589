"""Says what a column's name suggests that it holds."""

import re
from enum import StrEnum
from functools import lru_cache

from trainer.practice.dates import NoYear, read_date
from trainer.practice.transfer.sheet.table import Row
from trainer.practice.transfer.sheet.values import split_result

HEADER_WITHIN = 50


class Role(StrEnum):
    """Names what a column is read as."""

    PROBLEM = "problem"
    NUMBER = "number"
    LINK = "link"
    DATE = "date"
    RESULT = "result"
    HELP = "help"
    """A yes makes the grade Hard at best."""
    UNAIDED = "unaided"
    """A no does."""
    REVISIT = "revisit"
    """Like HELP, but it does not show that the problem was tried."""
    SOLUTION = "saw-solution"
    """A yes makes it Again."""
    FAILED = "failed"
    """So does a yes here."""
    CONFIDENCE = "confidence"
    """A low one makes it Hard at best."""
    MINUTES = "minutes"
    NOTES = "notes"
    DIFFICULTY = "difficulty"
    IGNORE = "ignore"


NOT_DONE = r"^(?:to ?do|not (?:solved|done)|unsolved|pending)$"
"""The names of columns in which a tick means that the problem is not done."""
_THING = r"(?:leet ?code|neet ?code|lc|problems?|questions?|q|task|exercise|challenge)"
_NUMBER = r"(?:number|num|no|nr|id)"
_ANSWER = r"(?:solutions?|editorial|answer|video)"
# The first that is found in a name holds.
_NAMES = [
    (
        Role.IGNORE,
        r"complexity|big o|\b(?:space|tc|sc|runtime|memory|beats|acceptance|frequency"
        r"|premium|paid|similar|related|next|due|deadline|planned|plan|scheduled?|target"
        r"|goal|estimated?|expected|suggested|recommended|limit|until|since|streak"
        r"|total|count|starred|favou?rite|important|priority|compan(?:y|ies)|lang(?:uage)?|blind"
        r"|grind|bookmark\w*|times)\b|^(?:number of )?(?:attempts|tries|reviews)$"
        r"|(?:revisit|redo|review|revise) (?:by|on|in)$",
    ),
    (Role.NOTES, r"\b(?:notes?|comments?|remarks?|takeaways?|insights?|learnings?|mistakes)\b"),
    (Role.NUMBER, rf"^(?:{_THING} ?)*{_NUMBER}$|^(?:s|sr|sl|serial) ?{_NUMBER}$|^index$"),
    (Role.LINK, rf"^(?:{_THING} ?)*(?:link|url)s?(?: to {_THING})?$"),
    (
        Role.PROBLEM,
        rf"^(?:{_THING} ?)*(?:{_THING}|name|title|slug)(?: (?:solved|done|link|url|\d))?$"
        rf"|^name of (?:the )?{_THING}$",
    ),
    (Role.DIFFICULTY, r"^(?:(?:lc|leetcode|problem) )?(?:difficulty|level|diff)(?: level)?$"),
    (Role.DATE, r"\bdate|\b(?:day|when|timestamp)\b|solved ?on$|ed (?:on|at)$|^(?:created|last)\b"),
    (
        Role.UNAIDED,
        r"\b(?:without|w o|no) (?:\w+ )*(?:help|hints?|solution)|\b(?:alone|own|myself"
        r"|unaided|optimal|optimally|independent|independently|self solved|(?:first|1st) try)\b",
    ),
    (
        Role.SOLUTION,
        rf"\b(?:look|saw|see|view|watch|read|us|need|check|peek)\w* (?:\w+ )*{_ANSWER}",
    ),
    (Role.SOLUTION, rf"{_ANSWER} (?:seen|viewed|used|needed|watched)|^peeked$"),
    (Role.FAILED, r"^(?:failed|gave up|(?:got )?stuck)$"),
    (Role.RESULT, NOT_DONE),
    (Role.HELP, r"\b(?:help|hints?|struggled|assisted)\b"),
    (
        Role.REVISIT,
        r"\b(?:revisit|redo|retry|revise|repeat)\b|(?:needs?|to|for) (?:\w+ )?(?:rev|pra)",
    ),
    (Role.CONFIDENCE, r"\b(?:confiden\w+|comfort\w*|mastery|understanding|familiarity)\b"),
    (
        Role.MINUTES,
        r"\b(?:time|duration|minutes|mins?|seconds|secs?|hours|hrs)\b"
        r"|^(?:timemin|minutes|how long)",
    ),
    (
        Role.RESULT,
        r"\b(?:results?|grade|outcome|status|state|progress|verdict|solved|done|completed?|finished"
        r"|passed|accepted|success|attempt|try|completion)\b|^check(?:ed|box)?$",
    ),
    (
        Role.NOTES,
        r"\b(?:approach|idea|trick|intuition|summary|thoughts|learn(?:ed|t)|reflection)\b",
    ),
    (
        Role.IGNORE,
        r"\b(?:topics?|category|tags?|patterns?|type|week|list|source|platform|code|site|where|who"
        r"|location|place|partner|interviewer|section|chapter|technique|algorithm|structure)s?\b",
    ),
]
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}


def header_words(name: str) -> str:
    name = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", name[:100]).replace("#", " number ")
    return " ".join(re.findall(r"[^\W_]+", re.sub("[✅✔✓☑]", " done ", name).casefold()))


@lru_cache(maxsize=4096)
def named_role(name: str) -> Role | None:
    words = header_words(name)
    return next((role for role, pattern in _NAMES if re.search(pattern, words)), None)


def ordinal(name: str) -> int | None:
    """Gives the attempt that a column belongs to: 2 for "Date 2" or "Second attempt"."""
    words = header_words(re.sub(r"\(.*\)|\d+\s*[-–]\s*\d+", "", name)).split()
    for word in words:
        if found := re.fullmatch(r"(\d)(?:st|nd|rd|th)?", word):
            return int(found[1])
    return next((_ORDINALS[word] for word in words if word in _ORDINALS), None)


def header_score(row: Row) -> int:
    """Counts the names that we know in a row, if one of them is for the problem."""
    roles = [named_role(cell.text) for cell in row.cells if len(cell.text) < 60]
    if {Role.PROBLEM, Role.LINK, Role.NUMBER}.isdisjoint(roles):
        return 0
    days_may_follow = roles[0] is Role.PROBLEM and not ordinal(row[0].text)
    if any(c.text.isdecimal() or (is_date(c.text) and not days_may_follow) for c in row.cells[:2]):
        return 0
    return sum(role is not None for role in roles)


def names_a_day(name: str) -> bool:
    """Says whether a column is headed by the day on which its cells were practised."""
    return is_date(name) or bool(re.fullmatch(r"\d\d?/\d\d?", name))


@lru_cache(maxsize=4096)
def is_date(text: str) -> bool:
    """Says whether text is a date by its looks. A bare number or a score such as 3/5 is not."""
    try:
        read_date(split_result(text)[0])
    except NoYear:
        return any(map(str.isalpha, text))
    except ValueError:
        return False
    return not re.fullmatch(r"\d+([.,]\d+)?", text)
