"""This module reads a compiled solution's deep copy or prefix by the same rules as Python's."""

import marshal
from typing import Any

from trainer.judge.case import Case, pack
from trainer.judge.harness import nodes
from trainer.judge.harness.answers import AnswerReader, MalformedAnswer, prefix
from trainer.judge.languages.language import Outcome
from trainer.judge.verdict import Status

COPIED = ("RandomNode", "GraphNode")
"""The types of an answer that must be a deep copy."""


def read_answer(kind: str, outcome: Outcome, case: Case) -> Outcome:
    """Turns what a harness reported into the answer, for a "length" or one of COPIED."""
    if not outcome.answered:
        return outcome
    parts = marshal.loads(outcome.answer)
    try:
        answer = prefix(*parts) if kind == "length" else _copy(kind, case, *parts)
    except MalformedAnswer as error:
        return outcome._replace(
            status=Status.WRONG_ANSWER, answer=pack(error.shown), message=error.message
        )
    return outcome._replace(answer=pack(answer))


def _copy(kind: str, case: Case, count: int, result: int | None, rows: list[Any]) -> Any:
    """Rebuilds the nodes that a harness listed, and checks that the result is a deep copy.

    A row holds a node's value and links. A node is written as its place among the rows, where the
    `count` given ones come first.
    """
    made: dict[int | None, Any] = {
        place: nodes.NODE_CLASSES[kind](row[0]) for place, row in enumerate(rows)
    }
    for node, (_, *links) in zip(made.values(), rows):
        if kind == "RandomNode":
            node.next, node.random = map(made.get, links)
        else:
            node.neighbors = list(map(made.get, links))
    given = list(made.values())[:count]
    reader = AnswerReader(case.most_answer_bytes, given)
    answer = reader.read((kind, None, ""), made.get(result))
    if kind == "RandomNode" and given and reader.random_pairs(given[0]) != case.args[0]:
        raise MalformedAnswer("The original list was left changed.", answer)
    return answer
