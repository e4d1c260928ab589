"""This module checks a compiled solution's deep copy by the same rules as Python's."""

import marshal
from typing import Any

from trainer.judge.case import Case, pack
from trainer.judge.harness import nodes
from trainer.judge.harness.answers import AnswerReader, MalformedAnswer
from trainer.judge.languages.language import Outcome
from trainer.judge.verdict import Status

COPIED = ("RandomNode", "GraphNode")
"""The types of an answer that must be a deep copy."""


def read_copy(kind: str, outcome: Outcome, case: Case) -> Outcome:
    """Rebuilds the nodes that a harness listed, and checks that the result is a deep copy.

    The answer holds the count of given nodes, the result, and each node's value and links.
    A node is written as its place in the listing, where the given ones come first.
    """
    count, result, rows = marshal.loads(outcome.answer)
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
    try:
        answer = reader.read((kind, None, ""), made.get(result))
        if kind == "RandomNode" and given and reader.random_pairs(given[0]) != case.args[0]:
            raise MalformedAnswer("The original list was left changed.", answer)
    except MalformedAnswer as error:
        return outcome._replace(
            status=Status.WRONG_ANSWER, answer=pack(error.shown), message=error.message
        )
    return outcome._replace(answer=pack(answer))
