from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        later: dict[str, set[str]] = {letter: set() for letter in "".join(words)}
        waiting = dict.fromkeys(later, 0)
        for first, second in pairwise(words):
            for a, b in zip(first, second):
                if a != b:
                    if b not in later[a]:
                        later[a].add(b)
                        waiting[b] += 1
                    break  # the letters after the first difference say nothing
            else:
                if len(first) > len(second):
                    return ""
        order = [letter for letter in later if waiting[letter] == 0]
        for letter in order:  # the list grows as the loop runs
            for other in later[letter]:
                waiting[other] -= 1
                if waiting[other] == 0:
                    order.append(other)
        return "".join(order) if len(order) == len(later) else ""
