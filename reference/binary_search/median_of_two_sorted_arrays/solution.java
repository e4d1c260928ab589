class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        // The shorter comes first, so that every cut of it has a partner.
        if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
        int total = nums1.length + nums2.length;
        int low = 0, high = nums1.length;
        while (true) {
            int i = (low + high) / 2;
            int j = total / 2 - i;
            int left1 = i > 0 ? nums1[i - 1] : Integer.MIN_VALUE;
            int left2 = j > 0 ? nums2[j - 1] : Integer.MIN_VALUE;
            int right1 = i < nums1.length ? nums1[i] : Integer.MAX_VALUE;
            int right2 = j < nums2.length ? nums2[j] : Integer.MAX_VALUE;
            if (left1 > right2) high = i - 1;
            else if (left2 > right1) low = i + 1;
            else if (total % 2 == 1) return Math.min(right1, right2);
            else return (Math.max(left1, left2) + Math.min(right1, right2)) / 2.0;
        }
    }
}
