class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = 1
        for value in nums:
            sums |= sums << value
        half, odd = divmod(sum(nums), 2)
        return not odd and (sums >> half) & 1 == 1
