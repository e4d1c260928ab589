from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for value in nums:
            place = bisect_left(tails, value)  # an equal tail is replaced, not extended
            if place == len(tails):
                tails.append(value)
            else:
                tails[place] = value
        return len(tails)
