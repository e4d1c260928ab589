class Solution:
    def candy(self, ratings: list[int]) -> int:
        sweets = [1] * len(ratings)
        for i in sorted(range(len(ratings)), key=lambda i: ratings[i]):
            for other in (i - 1, i + 1):
                if 0 <= other < len(ratings) and ratings[other] < ratings[i]:
                    sweets[i] = max(sweets[i], sweets[other] + 1)
        return sum(sweets)
