class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, spare = divmod(sum(nums), k)
        if spare:
            return False
        items = sorted(nums, reverse=True)
        totals = [0] * k

        def place(i: int) -> bool:
            if i == len(items):
                return True
            tried = set()
            for g in range(k):
                if totals[g] + items[i] > target or totals[g] in tried:
                    continue
                tried.add(totals[g])
                totals[g] += items[i]
                if place(i + 1):
                    return True
                totals[g] -= items[i]
            return False

        return place(0)
