class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def kth(k: int) -> int:
            i = j = 0
            while i < len(nums1) and j < len(nums2):
                if k == 1:
                    return min(nums1[i], nums2[j])
                step1 = min(k // 2, len(nums1) - i)
                step2 = min(k // 2, len(nums2) - j)
                if nums1[i + step1 - 1] <= nums2[j + step2 - 1]:
                    i, k = i + step1, k - step1
                else:
                    j, k = j + step2, k - step2
            return nums1[i + k - 1] if i < len(nums1) else nums2[j + k - 1]

        total = len(nums1) + len(nums2)
        return (kth((total + 1) // 2) + kth(total // 2 + 1)) / 2
