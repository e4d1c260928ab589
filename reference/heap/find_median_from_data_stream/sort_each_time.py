class MedianFinder:
    def __init__(self) -> None:
        self.nums: list[int] = []

    def addNum(self, num: int) -> None:
        self.nums.append(num)

    def findMedian(self) -> float:
        ordered = sorted(self.nums)
        return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2
