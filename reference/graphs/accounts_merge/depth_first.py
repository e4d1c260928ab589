from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        linked = defaultdict(list)
        for _, first, *others in accounts:
            for email in others:
                linked[first].append(email)
                linked[email].append(first)
        seen = set()

        def collect(email: str, group: list[str]) -> None:
            seen.add(email)
            group.append(email)
            for other in linked[email]:
                if other not in seen:
                    collect(other, group)

        merged = []
        for name, first, *_ in accounts:
            if first not in seen:
                group: list[str] = []
                collect(first, group)
                merged.append([name, *sorted(group)])
        return merged
