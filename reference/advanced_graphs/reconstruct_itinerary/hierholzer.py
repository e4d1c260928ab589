from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        exits = defaultdict(list)
        for source, target in sorted(tickets, reverse=True):
            exits[source].append(target)
        route = []

        def visit(airport: str) -> None:
            while exits[airport]:
                visit(exits[airport].pop())
            route.append(airport)  # only once no ticket leaves from here

        visit("JFK")
        return route[::-1]
