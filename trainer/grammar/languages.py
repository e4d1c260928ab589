"""Holds what differs between the languages: how a few things are written, and their libraries.

A pattern for a call is matched against `Call.text`: `.contains(x)` on any object, `Arrays.sort(x)`
on a class, `sort(a, b)` on neither, and `new ArrayList(x)`.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Syntax(NamedTuple):
    """A Syntax is one language's table."""

    probe: str
    """What comes before the name of a function of the harness that counts."""
    choice: tuple[str, str, str]
    """An expression that follows a switch: its start, each further arm, and its end."""
    costs: Mapping[str, str]
    """By a call's pattern, the part of it that is gone through, and the function that counts it."""
    python_names: Mapping[str, str]
    """By a call's or a type's pattern, the name by which a problem's points know it."""
    ends: Mapping[str, str]
    """By the pattern of a call, or of an `[index]`, whether it adds or takes, and at which end."""
    alike: str
    """Groups of names of methods that are mistaken for each other."""
    inferred: str
    """What declares a variable of whatever type its value has."""
    null: str
    copy: str
    """A copy of the list `{}`. It is empty where storing a list copies it."""
    emptiness: tuple[str, str]
    """Tests that the stack or queue `{}` holds something, and that it does not."""
    lengths: Mapping[str, str]
    """How the length of a value is asked for, by how its type ends."""
    larger: str
    """The start of the names of the functions for the larger and the smaller of two numbers."""
    extremes: tuple[str, str]
    """The lowest and the highest number that code usually starts from."""
    most_switched: int
    """How many characters of edits one build takes: what compiles in about two seconds."""
    wide: str = ""
    """The 64-bit type, where `int` has 32."""
    wide_extremes: tuple[str, ...] = ()
    never_falls_through: str = "{}"
    """A function's body `{}`, such that the compiler does not miss a `return` in it."""
    one_type: tuple[str, str] = ("{code}", "{code}")
    """What gives a condition, and the first value of `{name}`, the same type in every choice."""
    lambdas: Mapping[str, str] = {}
    """By the pattern of the call that takes a lambda, the block that stands for its expression."""


_ONE = r"(?:[^(),]|\([^()]*\))*"
"""One argument, with at most one level of brackets in it."""
_CONDITIONAL = ("({switch} == 0 ? ({code})", " : {switch} == {choice} ? ({code})", " : ({code}))")

JAVA = Syntax(
    probe="TrainerProbe.",
    choice=("switch ({switch}) {{ default -> {code};", " case {choice} -> {code};", " }}"),
    costs={
        rf"\.(contains|indexOf|lastIndexOf)\({_ONE}\)$": "owner searched",
        r"\.((remove|deleteCharAt)\(0\)|(add|insert)\(0,)": "owner shifted",
        r"\.remove\((Integer\.valueOf|\(Integer\))": "owner searched",
        r"\.(substring|toCharArray|clone|split|replace\w*|toArray)\(": "result walked",
        r"Arrays\.copyOf": "result walked",
        rf"Arrays\.stream\({_ONE},": "result walked",
        r"\.(stream|containsValue)\(": "owner walked",
        rf"Arrays\.(stream|toString)\({_ONE}\)$|Arrays\.fill\({_ONE},{_ONE}\)$": "argument walked",
        r"Collections\.(m(ax|in)|reverse|frequency)\(|\.addAll\(\w+\)": "argument walked",
        r"new (ArrayList|LinkedList|HashSet|HashMap|PriorityQueue)\(\w+\)": "argument walked",
        rf"(Arrays|Collections)\.sort\({_ONE}(\)$|,{_ONE}\)$|,[^,]*(,[^,]*)?->)": "argument sorted",
        r"\.sort\(": "owner sorted",
    },
    python_names={
        r"new \w*(Hash|Tree)(Map|Set)\(|new Hashtable\(": "dict",
        r"(Arrays|Collections)?\.(sort|sorted|parallelSort)\(": "sort",
        r"(Collections)?\.reverse\(": "reverse",
        r"Math\.(sqrt\(|pow\(.*(0?\.5|1\.0 ?/ ?2)\)$)": "sqrt",
        r"Math\.pow\(": "pow",
        r"Math\.exp\(": "exp",
        r"\w+\.bitCount\(": "bit_count",
        r"\w+\.(toBinaryString\(|toString\(.*, ?2\)$)": "bin",
        r"new Big(Integer|Decimal)\(|(Integer|Long)\.(parse\w+|valueOf)\(": "int",
        r"\.matches\(|Pattern\.": "fullmatch",
        r"new (ArrayDeque|LinkedList|ArrayBlockingQueue)\(": "deque",
        r"(Integer\.sum|Math\.(add|subtract)Exact)\(": "sum",
    },
    ends={
        r"\.((add|offer)First|push)\(|\.add\(0,": "add front",
        r"\.(add|offer)(Last)?\(": "add back",
        r"\.(poll|remove|peek|get)First\(|\.(get|remove)\(0\)": "take front",
        r"\.(poll|remove|pop|peek)\(\)": "take front",
        r"\.((poll|remove|peek|get)Last\(|(get|remove)\(.*size\(\) ?- ?1\))": "take back",
    },
    alike=(
        "peek pop, peek poll, add push, poll pollLast, peek peekLast, addFirst addLast, "
        "offerFirst offerLast, pollFirst pollLast, peekFirst peekLast, removeFirst removeLast, "
        "getFirst getLast, indexOf lastIndexOf, keySet values, put putIfAbsent, getKey getValue, "
        "floorKey ceilingKey lowerKey higherKey, isLetter isLetterOrDigit, floor ceil"
    ),
    inferred="var",
    null="null",
    copy="new ArrayList<>({})",
    emptiness=("!{}.isEmpty()", "{}.isEmpty()"),
    lengths={"string": ".length()", ">": ".size()", "": ".length"},
    larger="Math.",
    extremes=("Integer.MIN_VALUE", "Integer.MAX_VALUE"),
    most_switched=60_000,
    wide="long",
    wide_extremes=("Long.MIN_VALUE", "Long.MAX_VALUE"),
    never_falls_through="if (true) {} throw new Error();",
    lambdas={
        r"\.(forEach|peek)\w*\(": "{};",
        r"\.((flatM|m)ap\w*|filter|\w+Match|reduce|(take|drop)While|removeIf)\(": "return {};",
    },
)

CPP = Syntax(
    probe="trainer_probe::",
    choice=_CONDITIONAL,
    costs={
        rf"\.(find|rfind)\({_ONE}\)$": "owner searched",
        r"\.(erase|insert)\((\w+\.begin\(\)[,)]|0,)": "owner shifted",
        r"\.substr\(": "result walked",
        r"(find|count|accumulate|m(ax|in)_element|reverse|fill|remove)\(.+,": "range walked",
        r"(stable_)?sort\(.+,": "range sorted",
        r"ranges::sort\(": "argument sorted",
        r"ranges::(find|count|m(ax|in)(_element)?|reverse)\(\w+[,)]": "argument walked",
    },
    python_names={
        r"new (unordered_)?(multi)?(map|set)\(": "dict",
        r"(ranges::)?(stable_)?sort\(": "sort",
        r"(ranges::)?reverse\(": "reverse",
        r"sqrt[lf]?\(|pow\(.*(0?\.5|1\.0 ?/ ?2)\)$": "sqrt",
        r"pow[lf]?\(": "pow",
        r"exp\(": "exp",
        r"(__builtin_)?popcount": "bit_count",
        r"new bitset\(": "bin",
        r"sto(i|l|ll|ul|ull|d)\(": "int",
        r"(ranges::)?(next|prev)_permutation\(": "permutations",
        r"regex_(match|search)\(": "fullmatch",
        r"new (deque|queue)\(": "deque",
    },
    ends={
        r"\.(push|emplace)_front\(": "add front",
        r"\.(push|emplace)_back\(": "add back",
        r"\.((pop_)?front\(|erase\(\w+\.begin\(\)\))|\[0\]": "take front",
        r"\.(pop_)?back\(|\[.*size\(\) ?- ?1\]": "take back",
    },
    alike=(
        "first second, front back, min_element max_element, lower_bound upper_bound, floor ceil, "
        "push_back push_front, pop_back pop_front, find rfind, isalpha isalnum, begin rbegin"
    ),
    inferred="auto",
    null="nullptr",
    copy="",
    emptiness=("!{}.empty()", "{}.empty()"),
    lengths={"": ".size()"},
    larger="",
    extremes=("INT_MIN", "INT_MAX"),
    most_switched=60_000,
    wide="long long",
    wide_extremes=("LLONG_MIN", "LLONG_MAX"),
    one_type=("!!({code})", "static_cast<decltype({name})>({code})"),
)

JAVASCRIPT = Syntax(
    probe="trainer_probe.",
    choice=_CONDITIONAL,
    costs={
        rf"\.(includes|indexOf|lastIndexOf)\({_ONE}\)$": "owner searched",
        r"\.(reverse|join|fill)\(": "owner searched",
        r"\.(slice|substring|substr|concat|split|replace\w*|toReversed|flat)\(": "result walked",
        r"Object\.(keys|values|entries)\(|Array\.from\(|new (Set|Map)\(.+\)": "result walked",
        r"\.(sort|toSorted)\(\)": "owner sorted",
    },
    python_names={
        r"new (Map|Set)\(|new \{": "dict",
        r"\.(sort|toSorted)\(": "sort",
        r"\.(reverse|toReversed)\(": "reverse",
        r"Math\.(sqrt\(|pow\(.*(0?\.5|1 ?/ ?2)\)$)": "sqrt",
        r"Math\.pow\(": "pow",
        r"Math\.exp\(": "exp",
        r"\.toString\(2\)": "bin",
        r"(BigInt|Number|(Number\.)?parseInt)\(": "int",
        r"new RegExp\(": "fullmatch",
        r"JSON\.(stringify|parse)\(": "dumps",
        r"structuredClone\(": "deepcopy",
        r"eval\(|(new )?Function\(": "eval",
        r"new (Queue|Deque)\(": "deque",
    },
    ends={
        r"\.unshift\(": "add front",
        r"\.push\(": "add back",
        r"\.(shift\(|at\(0\))|\[0\]": "take front",
        r"\.(pop\(|at\(-1\))|\[.*length ?- ?1\]": "take back",
    },
    alike=(
        "pop shift, push unshift, floor ceil trunc, indexOf lastIndexOf, some every, keys values, "
        "slice splice, substr substring, length size, map forEach, push concat, front back"
    ),
    inferred="const",
    null="null",
    copy="[...{}]",
    emptiness=("{}.length > 0", "{}.length === 0"),
    lengths={"": ".length"},
    larger="Math.",
    extremes=("-Infinity", "Infinity"),
    most_switched=120_000,
)

SYNTAXES = {"java": JAVA, "cpp": CPP, "javascript": JAVASCRIPT, "typescript": JAVASCRIPT}


def is_countable(language: str) -> bool:
    """Says whether steps can be counted in a language, as growth and repairs need."""
    return language == "python" or language in SYNTAXES
