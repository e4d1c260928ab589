class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(row: list[int]) -> int:
            two_back = one_back = 0
            for money in row:
                two_back, one_back = one_back, max(one_back, two_back + money)
            return one_back

        if len(nums) == 1:  # both rows would be empty
            return nums[0]
        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
