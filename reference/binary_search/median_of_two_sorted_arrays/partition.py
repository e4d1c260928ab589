from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        if len(nums1) > len(nums2):  # so that every cut of nums1 has a partner
            nums1, nums2 = nums2, nums1
        total = len(nums1) + len(nums2)
        low, high = 0, len(nums1)
        while low <= high:
            i = (low + high) // 2
            j = total // 2 - i
            left1 = nums1[i - 1] if i > 0 else -inf
            left2 = nums2[j - 1] if j > 0 else -inf
            right1 = nums1[i] if i < len(nums1) else inf
            right2 = nums2[j] if j < len(nums2) else inf
            if left1 > right2:
                high = i - 1
            elif left2 > right1:
                low = i + 1
            elif total % 2:
                return min(right1, right2)
            else:
                return (max(left1, left2) + min(right1, right2)) / 2
        return 0.0
