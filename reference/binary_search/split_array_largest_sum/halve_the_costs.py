class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def runs_needed(cost: int) -> int:
            runs, total = 1, 0
            for value in nums:
                total += value
                if total > cost:
                    runs += 1
                    total = value
            return runs

        low, high = max(nums), sum(nums)
        while low < high:
            mid = (low + high) // 2
            if runs_needed(mid) <= k:
                high = mid
            else:
                low = mid + 1
        return low
