from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        exits = defaultdict(list)
        for source, target in sorted(tickets):
            exits[source].append(target)

        def tickets_in_reach(start: str) -> int:
            seen = {start}
            stack = [start]
            while stack:
                new = set(exits[stack.pop()]) - seen
                seen |= new
                stack.extend(new)
            return sum(len(exits[airport]) for airport in seen)

        route = ["JFK"]
        for left in reversed(range(len(tickets))):
            options = exits[route[-1]]
            for i in range(len(options)):
                target = options.pop(i)
                if tickets_in_reach(target) == left:
                    route.append(target)
                    break
                options.insert(i, target)
        return route
