class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        // The shorter comes first, so that every cut of it has a partner.
        if (nums1.size() > nums2.size()) return findMedianSortedArrays(nums2, nums1);
        int total = nums1.size() + nums2.size();
        int low = 0, high = nums1.size();
        while (true) {
            int i = (low + high) / 2;
            int j = total / 2 - i;
            int left1 = i > 0 ? nums1[i - 1] : INT_MIN;
            int left2 = j > 0 ? nums2[j - 1] : INT_MIN;
            int right1 = i < nums1.size() ? nums1[i] : INT_MAX;
            int right2 = j < nums2.size() ? nums2[j] : INT_MAX;
            if (left1 > right2) high = i - 1;
            else if (left2 > right1) low = i + 1;
            else if (total % 2 == 1) return min(right1, right2);
            else return (max(left1, left2) + min(right1, right2)) / 2.0;
        }
    }
};
