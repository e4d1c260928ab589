class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        first = second = 0
        first_votes = second_votes = 0
        for value in nums:
            if value == first:
                first_votes += 1
            elif value == second:
                second_votes += 1
            elif first_votes == 0:
                first, first_votes = value, 1
            elif second_votes == 0:
                second, second_votes = value, 1
            else:
                first_votes -= 1
                second_votes -= 1
        return [value for value in {first, second} if nums.count(value) > len(nums) // 3]
