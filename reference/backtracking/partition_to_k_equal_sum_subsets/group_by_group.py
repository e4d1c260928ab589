class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, spare = divmod(sum(nums), k)
        if spare:
            return False
        everything = (1 << len(nums)) - 1
        failed: set[int] = set()

        def fill(used: int, total: int) -> bool:
            if used == everything:
                return True
            if used in failed:
                return False
            for i, value in enumerate(nums):
                if used & (1 << i) or total + value > target:
                    continue
                if fill(used | (1 << i), (total + value) % target):
                    return True
            failed.add(used)
            return False

        return fill(0, 0)
