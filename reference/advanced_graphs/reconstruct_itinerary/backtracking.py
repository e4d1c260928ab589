from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        exits = defaultdict(list)
        for source, target in sorted(tickets):
            exits[source].append(target)
        route = ["JFK"]

        def extend() -> bool:
            if len(route) == len(tickets) + 1:
                return True
            options = exits[route[-1]]
            for i in range(len(options)):
                route.append(options.pop(i))
                if extend():
                    return True
                options.insert(i, route.pop())
            return False

        extend()
        return route
