from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parent = list(range(len(accounts)))

        def find(i: int) -> int:
            while parent[i] != i:
                parent[i] = parent[parent[i]]
                i = parent[i]
            return i

        first_holder: dict[str, int] = {}
        for i, account in enumerate(accounts):
            for email in account[1:]:
                holder = first_holder.setdefault(email, i)
                parent[find(i)] = find(holder)
        groups = defaultdict(list)
        for email, holder in first_holder.items():
            groups[find(holder)].append(email)  # the root, not just the parent
        return [[accounts[i][0], *sorted(emails)] for i, emails in groups.items()]
