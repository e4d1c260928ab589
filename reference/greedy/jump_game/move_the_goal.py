class Solution:
    def canJump(self, nums: list[int]) -> bool:
        goal = len(nums) - 1
        for i in reversed(range(goal)):
            if i + nums[i] >= goal:
                goal = i
        return goal == 0
