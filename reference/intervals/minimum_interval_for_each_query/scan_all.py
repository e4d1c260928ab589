class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        answers = []
        for query in queries:
            sizes = [b - a + 1 for a, b in intervals if a <= query <= b]
            answers.append(min(sizes, default=-1))
        return answers
