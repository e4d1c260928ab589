from bisect import insort


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.values = sorted(nums)

    def add(self, val: int) -> int:
        insort(self.values, val)
        return self.values[-self.k]
