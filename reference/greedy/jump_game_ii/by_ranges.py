class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = end = reach = 0
        for i in range(len(nums) - 1):  # no jump starts from the last index
            reach = max(reach, i + nums[i])
            if i == end:
                jumps += 1
                end = reach
        return jumps
