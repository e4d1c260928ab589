"""This module finds the numbers and strings that are written out in code, in any language."""

import re
from contextlib import suppress

_NUMBER = r"0[xX][\da-fA-F_]{1,16}|\d[\d_]{0,20}(?:\.0*)?(?:[eE]\d{1,2})?"
_LITERAL = re.compile(
    r"""(?P<quote>["'])(?P<text>(?:\\.|[^\\\n]){0,40}?)(?P=quote)"""
    rf"|(?<![\w.])(?P<base>{_NUMBER})[lL]?"
    rf"(?:\s*(?P<sign>\*\*|<<|,)\s*(?P<power>\d\d?)\b)?\)?(?:\s*(?P<offset>[+-]\s*\d{{1,9}}))?"
)
_EXTREMES = {
    r"\bINT_MAX\b|Integer\.MAX_VALUE": 2**31 - 1,
    r"\bINT_MIN\b|Integer\.MIN_VALUE": -(2**31),
}
_COMMON = 2
"""Numbers up to this size are in most inputs anyway."""
_MOST = 16


def literals(text: str) -> list[int | str]:
    """Returns the first few, with both signs of a number. `10**9 + 7` counts as one."""
    found: list[int | str] = [n for name, n in _EXTREMES.items() if re.search(name, text)]
    for match in _LITERAL.finditer(text):
        with suppress(ValueError):
            if match["text"]:
                found.append(_unescaped(match["text"]))
            elif match["base"]:
                numbers = _numbers(match, text.endswith("pow(", 0, match.start()))
                found += [sign * n for n in numbers if abs(n) > _COMMON for sign in (1, -1)]
    return list(dict.fromkeys(found))[: 2 * _MOST]


def _unescaped(text: str) -> str:
    return re.sub(r"\\[nt0xu\\]\w{0,4}", lambda m: m[0].encode().decode("unicode_escape"), text)


def _numbers(match: re.Match[str], in_pow: bool) -> list[int]:
    digits, power = match["base"].lower(), int(match["power"] or 0)
    value = int(digits, 16) if "x" in digits else int(float(digits))
    if match["sign"] == "," and not in_pow:
        return [value, power]
    if match["sign"]:
        value = value << power if match["sign"] == "<<" else value**power
    offset = int("".join((match["offset"] or "0").split()))
    return [value + offset, value - offset, value]
