class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        ordered = sorted(nums)
        frequent = []
        start = 0
        for end in range(1, len(ordered) + 1):
            if end == len(ordered) or ordered[end] != ordered[start]:
                if end - start > len(ordered) // 3:
                    frequent.append(ordered[start])
                start = end
        return frequent
