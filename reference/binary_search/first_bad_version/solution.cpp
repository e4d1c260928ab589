class Solution {
public:
    int firstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            int mid = low + (high - low) / 2; // low + high can pass 32 bits
            if (isBadVersion(mid)) high = mid; // mid may be the first bad one
            else low = mid + 1;
        }
        return low;
    }
};
