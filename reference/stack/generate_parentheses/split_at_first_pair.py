class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = [[""]]  # balanced[k] holds the strings of k pairs
        for pairs in range(1, n + 1):
            strings = []
            for inner in range(pairs):
                for inside in balanced[inner]:
                    for after in balanced[pairs - 1 - inner]:
                        strings.append(f"({inside}){after}")
            balanced.append(strings)
        return balanced[n]
