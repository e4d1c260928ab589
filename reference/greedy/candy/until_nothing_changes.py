class Solution:
    def candy(self, ratings: list[int]) -> int:
        sweets = [1] * len(ratings)
        changed = True
        while changed:
            changed = False
            for i in range(len(ratings) - 1):
                for high, low in ((i, i + 1), (i + 1, i)):
                    if ratings[high] > ratings[low] and sweets[high] <= sweets[low]:
                        sweets[high] = sweets[low] + 1
                        changed = True
        return sum(sweets)
