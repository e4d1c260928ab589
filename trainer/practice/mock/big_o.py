"""Reads a time complexity as people type it: "O(n log n)", "nlogn", "n^2", "linear" or "V+E"."""

import re
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import NamedTuple
from unicodedata import normalize

_LONGEST = 300
_WORDS = {
    r"linearithmic|log[- ]?linear": "(n log n)",
    "constant": "(1)",
    "logarithmic": "(log n)",
    "linear": "(n)",
    "quadratic": "(n^2)",
    "cubic": "(n^3)",
    "exponential": "(2^n)",
}
_SPELLINGS = {
    r"\*\*": "^",
    r"[·⋅∙\N{MULTIPLICATION SIGN}]|\btimes\b|(?<=[\w)] )x(?= [\w(])": "*",
    r"\bplus\b": "+",
    r"\bsquared\b": "^2",
    r"\bcubed\b": "^3",
    r"(?<=n) factorial\b": "!",
    r"\bfactorial\b": "(n!)",
    "√": " sqrt ",
    r"log_?(2|10)(?=[ (a-z])|(?<![a-mo-z])(lg|ln\b)": "log",
    r"\b(big[- ]?)?(o|0|θ|theta) ?\(": "o(",
    r"[|`$]": "",
    r"max\((\w+), ?(\w+)\)": r"(\1+\2)",
}
_RAISED = re.compile("[⁰¹²³⁴-⁹ⁿᴺᵏᵐᴸᵈᵉᵖ]+")
_SPACE = re.compile(r"\b(space|memory|sc)\b")
_HEDGE = re.compile(r"\b(average|avg|amorti[sz]ed|expected|best|per|each|an?|not|or|where|if)\b|=")
_FILLER = re.compile(r"\b(time|complexity|tc|it'?s|it|is|in|about|worst|case|i think)\b|[:?]|\.$")
_TOKEN = re.compile(r"log|sqrt|\d+(?:\.\d+)?|(?:(?!log|sqrt)[a-z])+|\S")


class Factor(NamedTuple):
    """Names one factor of a term: a variable, its logarithm, or something exponential in it."""

    variables: frozenset[str]
    function: str = ""
    """Empty for the variable itself; else "log", "!", or the base of a power, such as "2^"."""


Term = frozenset[tuple[Factor, float]]
"""A product of factors, each with its power."""
Sum = frozenset[Term]
_CONSTANT: Sum = frozenset([frozenset()])


@dataclass(frozen=True)
class BigO:
    """Holds a complexity as a sum of products, without its constant factors."""

    terms: Sum
    hedged: bool
    """Words beside it may change its meaning, as in "O(1) a call" or "O(n) on average"."""

    @property
    def variables(self) -> frozenset[str]:
        return _variables(self.terms)

    @property
    def rank(self) -> tuple[float, float]:
        """Orders complexities of one variable by its power, then its logarithm's."""
        return max(map(_rank, self.terms))


def read_big_o(text: str) -> BigO | None:
    """Gives the one time complexity that the text states, or None if that is in doubt."""
    if len(text) > _LONGEST:
        return None
    text = normalize("NFKC", _RAISED.sub(r"^(\g<0>)", text)).lower()
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    clauses = re.split(r"[,;\n](?![^()]*\))|\. |\band\b|\bwith\b", text)
    if len(clauses) > 1 or "time" not in text:
        clauses = [clause for clause in clauses if not _SPACE.search(clause)] or [
            clause for clause in clauses if "time" in clause
        ]
    formulas = [formula for clause in clauses for formula in _bracketed(clause)]
    if not formulas and clauses:
        formulas = [_bare(clauses[0])]
    with suppress(ValueError, RecursionError):
        if len(read := {_Parser(formula).read() for formula in formulas}) == 1:
            return BigO(read.pop(), bool(_HEDGE.search(text)))
    return None


def _bracketed(clause: str) -> list[str]:
    """Finds each O(...) of the time. Those joined by + or * are one."""
    found = []
    for opening in re.finditer(r"\bo\(", clause):
        depth, end = 1, opening.end()
        while depth and end < len(clause):
            depth += {"(": 1, ")": -1}.get(clause[end], 0)
            end += 1
        found.append(clause[opening.end() - 1 : end] + ")" * depth)
        if re.match(r" *[*+^]", clause[end:]) or re.search(r"[*+] *$", clause[: opening.start()]):
            return [re.sub(r"\bo\(", "(", _FILLER.sub(" ", clause))]
    if len(found) == 2 and (space := _SPACE.search(clause)) and "time" in clause:
        return [found[space.start() < clause.index("time")]]
    return found


def _bare(clause: str) -> str:
    """Gives the formula of a clause that has no O(...). It is empty if the clause is prose."""
    clause = _FILLER.sub(" ", re.split(r"\b(?:because|since|as|due|for)\b", clause)[0])
    for word, formula in _WORDS.items():
        clause = re.sub(rf"\b({word})\b", formula, clause)
    names = [token for token in _TOKEN.findall(clause) if token not in ("log", "sqrt")]
    prose = any(len(name) > 1 and name not in ("mn", "nm", "nk", "kn") for name in names)
    return "" if prose and not re.search(r"[*+^]", clause) else clause


class _Parser:
    """Reads a formula by recursive descent, and raises ValueError at what it does not know."""

    def __init__(self, formula: str) -> None:
        self._tokens = [
            part
            for token in _TOKEN.findall(re.sub(r"\bn([23])\b", r"n^\1", formula))
            for part in (token if len(token) == 2 and token.isalpha() else [token])
        ]

    def read(self) -> Sum:
        terms = self._sum()
        if self._tokens:
            raise ValueError(self._tokens[0])
        return frozenset(t for t in terms if not any(_outgrows(other, t) for other in terms))

    def _take(self, *wanted: str) -> bool:
        found = bool(self._tokens) and self._tokens[0] in wanted
        del self._tokens[:found]
        return found

    def _sum(self) -> Sum:
        terms = self._product()
        while self._take("+"):
            terms |= self._product()
        return terms

    def _product(self) -> Sum:
        terms = self._power()
        while self._take("*") or (self._tokens and re.match(r"[\w(]", self._tokens[0])):
            terms = _times(terms, self._power())
        return terms

    def _power(self) -> Sum:
        written = self._tokens[0] if self._tokens else ""
        base = self._atom()
        if self._take("!"):
            return _of(base, "!")
        if not self._take("^"):
            return base
        power = next((token for token in self._tokens if token != "("), "")
        before = len(self._tokens)
        exponent = self._atom()
        if any(factor.function for term in exponent for factor, _ in term):
            raise ValueError(power)
        if exponent != _CONSTANT:
            return _of(base | exponent, f"{written}^")
        if before - len(self._tokens) > 3:
            raise ValueError(power)
        return _raised(base, float(power))

    def _atom(self) -> Sum:
        if self._take("log"):
            return _of(self._atom(), "log") if self._tokens[:1] == ["("] else self._log()
        if self._take("sqrt"):
            return _raised(self._atom(), 0.5)
        if self._take("("):
            terms = self._sum()
            if not self._take(")"):
                raise ValueError("(")
            return terms
        token = self._tokens.pop(0) if self._tokens else ""
        if token.isalpha():
            return frozenset([frozenset([(Factor(frozenset([token])), 1.0)])])
        float(token)
        return _CONSTANT

    def _log(self) -> Sum:
        """Reads what follows a `log` that has no brackets: "n", or "^2 n"."""
        if self._take("^") and self._tokens:
            power = float(self._tokens.pop(0))
            return _raised(_of(self._atom(), "log"), power)
        return _of(self._power(), "log")


def _variables(terms: Sum) -> frozenset[str]:
    return frozenset(name for term in terms for factor, _ in term for name in factor.variables)


def _of(terms: Sum, function: str) -> Sum:
    if function == "log" and any(factor.function for term in terms for factor, _ in term):
        raise ValueError(function)
    names = _variables(terms)
    return frozenset([frozenset([(Factor(names, function), 1.0)])]) if names else _CONSTANT


def _times(left: Sum, right: Sum) -> Sum:
    def product(one: Term, other: Term) -> Term:
        powers = dict(one)
        return frozenset((powers | {f: powers.get(f, 0) + p for f, p in other}).items())

    if len(left) * len(right) > _LONGEST:
        raise ValueError("too many terms")
    return frozenset(product(one, other) for one in left for other in right)


def _raised(terms: Sum, power: float) -> Sum:
    """Raises each term alone, since (a + b)² grows as a² + b² does."""
    return frozenset(frozenset((f, p * power) for f, p in term if power) for term in terms)


def _rank(term: Term) -> tuple[float, float]:
    powers = {factor.function: power for factor, power in term}
    return (inf, 0) if powers.keys() - {"", "log"} else (powers.get("", 0), powers.get("log", 0))


def _outgrows(one: Term, other: Term) -> bool:
    if len(_variables(frozenset([one, other]))) == 1:
        return _rank(one) > _rank(other)
    return one != other and all(dict(one).get(factor, 0) >= power for factor, power in other)
