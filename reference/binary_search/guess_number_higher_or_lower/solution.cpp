class Solution {
public:
    int guessNumber(int n) {
        int low = 1, high = n;
        while (low <= high) {
            int mid = low + (high - low) / 2; // low + high can pass 32 bits
            int reply = guess(mid);
            if (reply == 0) return mid;
            if (reply < 0) high = mid - 1;
            else low = mid + 1;
        }
        return -1;
    }
};
