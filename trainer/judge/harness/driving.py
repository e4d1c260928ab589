"""This module calls a loaded solution on one case, as its kind of signature asks."""

from __future__ import annotations

from trainer.judge.harness import loading, nodes
from trainer.judge.harness.answers import AnswerReader, MalformedAnswer, prefix
from trainer.judge.harness.arguments import ArgumentBuilder
from trainer.judge.harness.forms import find_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SUPPLIED = {"RandomNode": "Node", "GraphNode": "Node", "QuadNode": "Node", "Interval": "Interval"}
"""The classes that only some problems supply, each with the name that solutions use."""


class Driver:
    """A driver loads a solution and calls it on cases. This one calls one method of `Solution`."""

    def __init__(
        self, solution: loading.PythonSolution, signature: dict[str, Any], supplied: dict[str, Any]
    ) -> None:
        self._solution, self._supplied = solution, supplied
        self._forms = [signature, *signature.get("others", ())]
        for name in {name for form in self._forms for name in form["nodes"]} & _SUPPLIED.keys():
            supplied[_SUPPLIED[name]] = nodes.NODE_CLASSES[name]
        self.namespace, form, self._class, self._spelled = self._load()
        self._forms, self._methods = [form], form["methods"]
        self.aliased = False
        self.encoded: Any = None
        """The text that a codec made of the latest case."""
        self._values: list[Any] = []
        self._given: list[Any] = []

    def _load(self) -> tuple[dict[str, Any], dict[str, Any], Any, list[str]]:
        namespace = loading.execute(self._solution, self._supplied)
        return namespace, *find_form(self._solution, namespace, self._forms)

    def prepare(self, values: list[Any]) -> list[Any]:
        """Builds the arguments. The time that this takes is not counted as the learner's."""
        builder = ArgumentBuilder(self.namespace)
        arguments = builder.build(self._methods[0][1], values)
        self._values, self.aliased = values, False
        self._given = [node for made in builder.nodes.values() for node in made]
        return arguments

    def call(self, arguments: list[Any], most_items: int) -> Any:
        _, parameters, returns = self._methods[0]
        result = getattr(self._class(), self._spelled[0])(*arguments)
        if returns[0] == "void":
            result, returns = arguments[0], parameters[0][1]
        elif returns[0] == "length":
            result, returns = prefix(arguments[0], result), parameters[0][1]
        if type(result) is list and len(result) > 1 and type(result[0]) is list:
            rows = result[:64]
            self.aliased = len(set(map(id, rows))) < len(rows)
        reader = AnswerReader(most_items, self._given)
        answer = reader.read(returns, result)
        if returns[0] == "RandomNode" and reader.random_pairs(arguments[0]) != self._values[0]:
            raise MalformedAnswer("The original list was left changed.", answer)
        return answer


class CodecDriver(Driver):
    """This driver encodes, then decodes in a fresh load, so that only the text carries the data."""

    def prepare(self, values: list[Any]) -> list[Any]:
        self._decoder = self._load()[2]
        return super().prepare(values)

    def call(self, arguments: list[Any], most_items: int) -> Any:
        self.encoded = super().call(arguments, most_items)
        decoded = getattr(self._decoder(), self._spelled[1])(self.encoded)
        return AnswerReader(most_items, []).read(self._methods[1][2], decoded)


class DesignDriver(Driver):
    """This driver makes an instance of a class, and runs a sequence of calls on it."""

    def prepare(self, values: list[Any]) -> list[Any]:
        return values

    def call(self, arguments: list[Any], most_items: int) -> Any:
        calls, given = arguments
        read = AnswerReader(most_items, []).read
        instance = self._class(*given[0])
        methods = {
            name: (getattr(instance, spelled), None if returns[0] == "void" else returns)
            for (name, _, returns), spelled in zip(self._methods, self._spelled)
        }
        answers: list[Any] = [None]
        try:
            for call, values in zip(calls[1:], given[1:]):
                method, returns = methods[call]
                result = method(*values)
                answers.append(returns and read(returns, result))
        except MalformedAnswer as error:
            message = f"Call {len(answers) + 1}, {calls[len(answers)]}: {error.message}"
            raise MalformedAnswer(message, [*answers, error.shown]) from None
        return answers


DRIVERS = {"function": Driver, "codec": CodecDriver, "design": DesignDriver}
