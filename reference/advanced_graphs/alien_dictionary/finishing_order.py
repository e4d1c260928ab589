from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        later: dict[str, set[str]] = {letter: set() for letter in "".join(words)}
        for first, second in pairwise(words):
            if first != second and first.startswith(second):
                return ""
            for a, b in zip(first, second):
                if a != b:
                    later[a].add(b)
                    break
        on_path: set[str] = set()
        finished: list[str] = []

        def visit(letter: str) -> bool:
            if letter in on_path:
                return False
            if letter in finished:
                return True
            on_path.add(letter)
            if not all(visit(other) for other in later[letter]):
                return False
            on_path.remove(letter)
            finished.append(letter)
            return True

        if not all(visit(letter) for letter in later):
            return ""
        return "".join(reversed(finished))
